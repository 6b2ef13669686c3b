// One byte past the limit is enough for Python to refuse a file, and spares the connection the rest.
const MOST_BYTES = 5_000_001;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function contentOf(file: File): Promise<ArrayBuffer> {
  return file.slice(0, MOST_BYTES).arrayBuffer();
}
