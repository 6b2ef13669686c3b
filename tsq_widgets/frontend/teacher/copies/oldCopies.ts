// Version 0.2 kept each class as one class file in local storage, under a key made from its folder's path.

import { forget, stored, storedJson, storedUnder } from "../../shared/shell/storage";

export interface OldCopy {
  key: string;
  name: string;
}

export function oldCopies(): OldCopy[] {
  return storedUnder("class/").map((key) => ({
    key,
    name: String(storedJson<{ name: string }>(`class/${key}`)?.name ?? ""),
  }));
}

export const oldFile = (key: string) => new Blob([stored(`class/${key}`)]);
export const forgetOldCopy = (key: string) => forget(`class/${key}`);

export const oldNames = () => stored("classes").split("\n").filter(Boolean);
export const forgetOldNames = () => forget("classes");
