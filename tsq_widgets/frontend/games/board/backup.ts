// The browser keeps a copy of each unfinished game, which outlasts a stopped kernel. See
// activities/boards/backups.py.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import type { BoardProtocol, BoardView, DeskView } from "../../shared/protocol";
import { isInAClass, sameName, signIn } from "../../shared/record/store";
import { asUpload } from "../../shared/shell/files";
import type { LinkTo } from "../../shared/shell/link";
import { type Backup, games, keyOf, saveOf, unfinished } from "./keptGames";

type Link = LinkTo<BoardProtocol>;

// A backup waits this long, so that the move is drawn first.
const AFTER_MS = 60;

function boardOf({ place, cell }: Backup | BoardView): string {
  return `${place}/${cell}`;
}

function isTheirs({ owner, who }: Backup, desk: DeskView): boolean {
  // A record that a cell names has a new id in each kernel, so there the name has to do.
  const byName = !owner || !(desk.can_hand_over || desk.in_class);
  return desk.records.some(
    ({ who: here }) =>
      !who || (here && (here.pupil_id === owner || (byName && sameName(here.pupil, who.pupil)))),
  );
}

/**
 * Keeps `backup`, and returns whether the browser did. Older games go only once it is there to take their place,
 * and only those of the same board. `declined` are those that the pupil turned down for it.
 */
async function keepGame(backup: Backup, declined: Backup[], desk: DeskView): Promise<boolean> {
  const [key, board] = [keyOf(backup), boardOf(backup)];
  if (backup.over || backup.history.length === 0) games.delete([key]);
  else if (!(await games.set([[key, backup]]))) return false;
  // They are read again, because another tab may have played on in one since it was offered.
  for (const [other, each] of await games.entries()) {
    if (other === key || !isTheirs(each, desk)) continue;
    const wasDeclined = declined.some((one) => one.token === each.token && one.number === each.number);
    const sameKind = each.scenario === backup.scenario;
    const replaced = wasDeclined && boardOf(each) === board;
    // The same game may also be under a guest's key, from before its pupil signed in.
    if (each.slot === backup.slot || (sameKind && replaced)) await games.delete([other]);
    else if (wasDeclined && boardOf(each) !== board && !each.declinedAt?.includes(board))
      await games.update(other, (now = each) => ({ ...now, declinedAt: [...(now.declinedAt ?? []), board] }));
  }
  return true;
}

/**
 * Keeps this board's game backed up. `mine` is its backup, and `offered` lists the games that the pupil is
 * asked about first.
 */
export function useBackup(link: Link, board: BoardView) {
  const { desk } = board;
  const seatedPupils = desk.records.map(({ token, who }) => `${token}/${who?.pupil_id}`).join();
  const mine = useRef<Backup | null>(null);
  const [read, setRead] = useState<{ seatedPupils: string; found: Backup[] } | null>(null);
  useLayoutEffect(() => {
    unfinished().then((found) => setRead({ seatedPupils, found }));
  }, [seatedPupils]);
  const found = read?.seatedPupils === seatedPupils ? read.found : [];
  const [failed, setFailed] = useState(false);
  // This remembers who has chosen what to play, and the games that they turned down.
  const [choice, setChoice] = useState<{ seatedPupils: string; declined: Backup[] } | null>(null);
  const declined = choice?.seatedPupils === seatedPupils ? choice.declined : null;
  useEffect(() => {
    if (board.seat) return; // A table's game has other pupils' hands in it.
    if (board.moves > 0 && !declined) setChoice({ seatedPupils, declined: [] });
    if (board.moves === 0 && mine.current?.token !== board.deal) return;
    const timer = setTimeout(async () => {
      const had = mine.current;
      const reply = await link.ask({ type: "backup", token: had?.token, number: had?.number }, true);
      if (!reply) return;
      const { keep, added, ...facts } = reply;
      const who = desk.records.find((each) => each.who?.pupil_id === facts.owner)?.who ?? undefined;
      const history = [...(had?.history ?? []).slice(0, keep), ...added];
      const { title, cell, place } = board;
      mine.current = { ...facts, history, who, title, cell, place, at: Date.now() };
      setFailed(!(await keepGame(mine.current, declined ?? [], desk)));
    }, AFTER_MS);
    return () => clearTimeout(timer);
  }, [board.revision]);
  const offered = found.filter(
    (each) =>
      !declined &&
      !board.seat &&
      board.moves === 0 &&
      each.slot !== board.slot &&
      !each.declinedAt?.includes(boardOf(board)) &&
      board.scenarios.includes(each.scenario) &&
      ((desk.can_sign_in && !isInAClass(each.owner)) || isTheirs(each, desk)),
  );
  const carryOn = async (backup: Backup) => {
    if (backup.who && desk.can_sign_in) await signIn(link, backup.who);
    const options = backup.options && { ...backup.options };
    await link.act(
      { type: "open", name: say("The game that this browser kept"), slot: backup.slot, options },
      asUpload(saveOf(backup)),
    );
  };
  // "Carry on as…" at the top of a lesson also brings back the game that was left in this very cell.
  const nobodyWasHere = useRef(false);
  useEffect(() => {
    const theirs = offered.find(
      (each) => each.cell === board.cell && (each.place ?? board.place) === board.place && each.owner,
    );
    if (nobodyWasHere.current && !desk.can_sign_in && theirs) carryOn(theirs);
    nobodyWasHere.current = desk.can_sign_in;
  }, [read]);
  return {
    mine: () => [mine.current, ...found].find((each) => each?.token === board.deal) ?? null,
    offered,
    failed,
    /** This board's own games that are turned down are forgotten once the new one has a move. */
    startAfresh() {
      setChoice({
        seatedPupils,
        declined: [...(declined ?? offered), ...(mine.current ? [mine.current] : [])],
      });
    },
    carryOn(backup: Backup) {
      nobodyWasHere.current = false;
      return carryOn(backup);
    },
  };
}

export type Backups = ReturnType<typeof useBackup>;
