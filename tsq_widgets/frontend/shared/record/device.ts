// A class's door knows a browser by a random secret, which lasts as long as the browser's storage.

import { store, stored } from "../shell/storage";

const DEVICE = "device";
// Where storage is turned off, all the widgets on a page still need to be one device.
const page = globalThis as { tsqDevice?: string };

export function randomId(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function device(): string {
  if (/^[0-9a-f]{32}$/.test(stored(DEVICE))) return stored(DEVICE);
  page.tsqDevice ??= randomId();
  store(DEVICE, page.tsqDevice);
  return page.tsqDevice;
}
