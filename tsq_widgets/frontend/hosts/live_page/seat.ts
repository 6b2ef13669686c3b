// Who this page is, in a live class. The device lasts as long as the browser's storage, and the seat as the tab.

import { orElse, store, stored } from "../../shared/shell/storage";

const DEVICE = "device";
const SEAT = "tsq-widgets/seat";

export function randomId(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function device(): string {
  if (/^[0-9a-f]{32}$/.test(stored(DEVICE))) return stored(DEVICE);
  const id = randomId();
  store(DEVICE, id);
  return id;
}

export const seat = {
  get handle(): string | null {
    return orElse(null, () => sessionStorage.getItem(SEAT));
  },
  set handle(handle: string | null) {
    orElse(undefined, () =>
      handle ? sessionStorage.setItem(SEAT, handle) : sessionStorage.removeItem(SEAT),
    );
  },
};
