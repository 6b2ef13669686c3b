import type { DropFiles } from "../../shared/protocol";
import { MOST_AT_ONCE } from "../../shared/shell/files";
import type { Link } from "../../shared/shell/link";

const MOST_BYTES = 100_000_000;

/** Sends records and class files in as few messages as will carry them. Returns the name of any too big. */
export async function addFiles(link: Link<DropFiles, unknown>, files: File[]): Promise<string | null> {
  let tooBig: string | null = null;
  for (const batch of batches(files.filter((file) => file.size <= MOST_AT_ONCE))) {
    const contents = await Promise.all(batch.map((file) => file.arrayBuffer()));
    await link.act({ type: "drop", names: batch.map((file) => file.name) }, contents);
  }
  for (const file of files.filter((each) => each.size > MOST_AT_ONCE)) {
    const zipping = file.size <= MOST_BYTES && file.stream().pipeThrough(new CompressionStream("gzip"));
    const zipped = zipping && (await new Response(zipping).arrayBuffer());
    if (!zipped || zipped.byteLength > MOST_AT_ONCE) tooBig = file.name;
    else await link.act({ type: "drop", names: [file.name], zipped: true }, [zipped]);
  }
  return tooBig;
}

function batches(files: File[]): File[][] {
  const found: File[][] = [];
  let room = 0;
  for (const file of files) {
    if (file.size >= room) {
      found.push([]);
      room = MOST_AT_ONCE;
    }
    found.at(-1)?.push(file);
    room -= file.size;
  }
  return found;
}
