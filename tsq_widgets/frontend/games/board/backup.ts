// The browser keeps a copy of each unfinished game, which outlasts a stopped kernel. See
// activities/boards/backups.py.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Addition, BoardProtocol, BoardView, DeskView, Options } from "../../shared/protocol";
import { type KeptPupil, keptPupils, sameName, signIn } from "../../shared/record/store";
import { asUpload } from "../../shared/shell/files";
import type { LinkTo } from "../../shared/shell/link";
import { forget, store, storedJson, storedUnder } from "../../shared/shell/storage";
import { words } from "./words";

type Link = LinkTo<BoardProtocol>;

const GAME = "game/";
// Version 0.1 kept one game for each kind of board, whoever had played it.
const BY_BOARD = "backup/";
// A backup waits this long, so that the move is drawn first.
const AFTER_MS = 60;

export interface Backup extends Omit<Addition, "keep" | "added"> {
  key: string;
  history: unknown[];
  title: string;
  cell: string;
  of_mission?: boolean;
  at: number;
  who?: KeptPupil;
  /** Version 0.1 kept these beside the save, and not in it. */
  options?: Options;
}

export function saveOf(backup: Backup): string {
  return `${backup.head.slice(0, -1)}, "history": ${JSON.stringify(backup.history)}}\n`;
}

/** Returns the backups of unfinished games, the latest first. */
function unfinished(): Backup[] {
  return [GAME, BY_BOARD]
    .flatMap((prefix) => storedUnder(prefix).map((rest) => prefix + rest))
    .flatMap((key) => {
      const found = storedJson<Backup>(key);
      if (typeof found?.head !== "string" || !Array.isArray(found.players)) return [];
      if (!Array.isArray(found.history) || found.history.length === 0 || found.over) return [];
      const scenario = /"scenario": ?"(\w+)"/.exec(found.head)?.[1];
      const who = found.who ?? keptPupils().find(({ pupil }) => found.players?.includes(pupil));
      return { at: 0, slot: found.token, scenario, ...found, who, key } as Backup;
    })
    .sort((one, other) => other.at - one.at);
}

function isTheirs({ owner, who }: Backup, desk: DeskView): boolean {
  // A record that a cell names has a new id in each kernel, so there the name has to do.
  const byName = !owner || !desk.can_hand_over;
  return desk.records.some(
    ({ who: here }) =>
      !who || (here && (here.pupil_id === owner || (byName && sameName(here.pupil, who.pupil)))),
  );
}

/**
 * Keeps this board's game backed up. `mine` is its backup, and `offered` lists the games that the pupil is
 * asked about first.
 */
export function useBackup(link: Link, board: BoardView) {
  const { desk } = board;
  const seatedPupils = desk.records.map(({ token, who }) => `${token}/${who?.pupil_id}`).join();
  const mine = useRef<Backup | null>(null);
  const found = useMemo(unfinished, [seatedPupils]);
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
      const key = `${GAME}${facts.owner ?? "guest"}/${facts.slot}`;
      mine.current = {
        ...facts,
        key,
        history,
        who,
        title: board.title,
        cell: board.cell,
        of_mission: board.of_mission,
        at: Date.now(),
      };
      const done = facts.over || history.length === 0;
      const kept = done || store(key, JSON.stringify(mine.current));
      setFailed(!kept);
      // Old backups go only once there is a game to take their place. The same slot may also be stored under
      // a guest's key.
      const overtaken = found.filter((each) => each.of_mission && board.of_mission);
      const replaced = [
        ...(declined ?? []),
        ...overtaken,
        ...[...found, had].filter((each) => each?.slot === facts.slot),
      ];
      for (const each of kept ? replaced : []) {
        if (each?.scenario === facts.scenario && each.key !== key && isTheirs(each, desk)) forget(each.key);
      }
      if (done) forget(key);
    }, AFTER_MS);
    return () => clearTimeout(timer);
  }, [board.revision]);
  const offered = found.filter(
    (each) =>
      !declined &&
      !board.seat &&
      board.moves === 0 &&
      each.slot !== board.slot &&
      (each.cell === board.cell || !(each.of_mission || board.of_mission)) &&
      board.scenarios.includes(each.scenario) &&
      (desk.can_sign_in || isTheirs(each, desk)),
  );
  const carryOn = async (backup: Backup) => {
    if (backup.who && desk.can_sign_in) await signIn(link, backup.who);
    const options = backup.options && { ...backup.options };
    await link.act(
      { type: "open", name: words.backup, slot: backup.slot, options },
      asUpload(saveOf(backup)),
    );
  };
  // "Carry on as…" at the top of a lesson also brings back the game that was left in this very cell.
  const nobodyWasHere = useRef(false);
  useEffect(() => {
    const theirs = offered.find((each) => each.cell === board.cell && each.owner);
    if (nobodyWasHere.current && !desk.can_sign_in && theirs) carryOn(theirs);
    nobodyWasHere.current = desk.can_sign_in;
  }, [seatedPupils]);
  return {
    mine: () => [mine.current, ...found].find((each) => each?.token === board.deal) ?? null,
    offered,
    failed,
    /** The games turned down are forgotten once the new one has a move. */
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
