// The unfinished games that this browser keeps. docs/reference/file-formats.md lists the keys.

import type { Addition, Options } from "../../shared/protocol";
import { type KeptPupil, keptPupils } from "../../shared/record/store";
import { Shelf } from "../../shared/shell/database";
import { download } from "../../shared/shell/files";
import { forget, storedJson, storedUnder } from "../../shared/shell/storage";

export interface Backup extends Omit<Addition, "keep" | "added"> {
  history: unknown[];
  at: number;
  who?: KeptPupil;
  // These say which board it was last played on. A released backup may lack any of them.
  title?: string;
  cell?: string;
  place?: string;
  /** The other boards at which the pupil chose a new game instead. They do not offer it again. */
  declinedAt?: string[];
  /** Version 0.1 kept these beside the save, and not in it. */
  options?: Options;
}

export const games = new Shelf<Backup>("game/");

export function keyOf({ owner, slot }: Backup): string {
  return `${owner ?? "guest"}/${slot}`;
}

export function saveOf(backup: Backup): string {
  return `${backup.head.slice(0, -1)}, "history": ${JSON.stringify(backup.history)}}\n`;
}

export function downloadBackup(backup: Backup): void {
  download(`${backup.scenario}.tsq.json`, saveOf(backup));
}

/** Returns the unfinished games, the latest first. */
export async function unfinished(): Promise<Backup[]> {
  const found = new Map([...(await moveReleasedGames()), ...(await games.entries())]);
  return [...found.values()].sort((one, other) => other.at - one.at);
}

/**
 * Moves the games that versions 0.1 and 0.2 kept in local storage into the database, and returns them. One that
 * is not understood, or that the database will not take, stays where it is.
 */
async function moveReleasedGames(): Promise<[string, Backup][]> {
  const moved: [string, Backup][] = [];
  for (const old of ["backup/", "game/"].flatMap((start) => storedUnder(start).map((rest) => start + rest))) {
    const found = storedJson<Backup>(old);
    if (typeof found?.head !== "string" || !Array.isArray(found.players)) continue;
    if (!Array.isArray(found.history) || found.history.length === 0 || found.over) continue;
    const scenario = /"scenario": ?"(\w+)"/.exec(found.head)?.[1];
    const who = found.who ?? keptPupils().find(({ pupil }) => found.players?.includes(pupil));
    const backup = { at: 0, slot: found.token, scenario, ...found, who } as Backup;
    if (await games.update(keyOf(backup), (had) => (had && had.at >= backup.at ? had : backup))) forget(old);
    moved.push([keyOf(backup), backup]);
  }
  return moved;
}
