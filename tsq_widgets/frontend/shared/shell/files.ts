import type { BinaryFile } from "../protocol";

// One byte past the limit is enough for Python to refuse a file, and spares the connection the rest.
const MOST_BYTES = 5_000_001;
// A record may be bigger than that, but Jupyter drops a connection that carries 10 MB at once.
export const MOST_AT_ONCE = 9_000_000;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadBinary(file: BinaryFile): void {
  download(
    file.name,
    Uint8Array.from(atob(file.content), (each) => each.charCodeAt(0)),
  );
}

export function asUpload(text: string): ArrayBuffer[] {
  return [new TextEncoder().encode(text).buffer];
}

export function contentOf(file: File): Promise<ArrayBuffer> {
  return file.slice(0, MOST_BYTES).arrayBuffer();
}
