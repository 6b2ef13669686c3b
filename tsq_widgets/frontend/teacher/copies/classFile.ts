// Makes the class file, a zip of the logs, from a copy's pieces. Only one piece is unpacked at a time.

import { gunzipSync, Zip, ZipDeflate } from "fflate";
import { pause } from "../../shared/shell/link";
import type { Logs } from "./ClassCopy";

const BUSY_MS = 100;

/** `onProgress` is told what share of the work is done. */
export async function classFile(logs: Logs, onProgress?: (share: number) => void): Promise<Blob> {
  const members: Blob[] = [];
  const chunks: BlobPart[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });
  const all = logs.reduce((sum, [run]) => sum + run.end[0], 0);
  let [done, rested] = [0, performance.now()];
  for (const [run, pieces] of logs) {
    // Two runs can be of one log. The merge reads both, and a line that is in both counts once.
    const member = new ZipDeflate(run.isStray ? `earlier-${run.id}/${run.log}` : run.log, { level: 3 });
    zip.add(member);
    for (const [at, piece] of pieces.entries()) {
      const lines = gunzipSync(piece);
      member.push(lines, at === pieces.length - 1);
      done += lines.length;
      if (performance.now() - rested > BUSY_MS && !document.hidden) {
        onProgress?.(done / all);
        await pause(0);
        rested = performance.now();
      }
    }
    members.push(new Blob(chunks.splice(0))); // The browser can move a blob out of memory.
  }
  zip.end();
  return new Blob([...members, ...chunks]);
}
