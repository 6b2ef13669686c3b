// This browser keeps what its pupils do in a live class, until a later launch of the class is seen to have
// it. No screen shows it. See classroom/sealed_work.py.

import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Keeping, LiveDoorProtocol, SealedPiece } from "../../shared/protocol";
import { Shelf } from "../../shared/shell/database";
import type { LinkTo } from "../../shared/shell/link";

type Link = LinkTo<LiveDoorProtocol>;

interface Kept {
  piece: SealedPiece;
  /** This run of the server has it. */
  run: string;
  /** The class last got it from here at this time. */
  at: number;
}

// No server on Binder lasts this long, so a class that has a piece by then has been kept somewhere else.
const SAFE_AFTER_MS = 12 * 3600_000;
const AT_ONCE = 100;
const AGAIN_MS = 5000;

const shelf = new Shelf<Kept>("sealed/");

export function useSealedWork(link: Link, keeping: Keeping | null) {
  const { run = "", keys = [], pieces = {} } = keeping ?? {};
  useLayoutEffect(() => {
    const at = Date.now();
    shelf.set(Object.entries(pieces).map(([name, piece]) => [`${piece.key}/${name}`, { piece, run, at }]));
  }, [pieces]);
  useEffect(() => {
    let timer = 0;
    let wanted = true;
    const attempt = async () => {
      if (!(await giveBack(link, run, keys)) && wanted) timer = setTimeout(attempt, AGAIN_MS);
    };
    attempt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [run, keys.join()]);
}

/** Returns whether the class has now heard all that this browser holds for it. */
async function giveBack(link: Link, run: string, keys: string[]): Promise<boolean> {
  const all = (await Promise.all(keys.map((key) => shelf.entries(`${key}/`)))).flat();
  const unheard = all.filter(([, kept]) => kept.run !== run);
  while (unheard.length > 0) {
    const some = unheard.splice(0, AT_ONCE);
    const reply = await link.ask({ type: "give_back", pieces: some.map(([, { piece }]) => piece) }, true);
    if (!reply) return false;
    const now = Date.now();
    const needed = some.filter(
      ([, { piece, at }]) =>
        !reply.erased.includes(piece.pupil_id) && !(reply.had_it_all && now - at > SAFE_AFTER_MS),
    );
    await shelf.set(
      needed.map(([name, kept]) => [name, { ...kept, run, at: reply.had_it_all ? kept.at : now }]),
      some.map(([name]) => name),
    );
  }
  return true;
}
