// The pupils whom this browser knows, and its copy of each one's record. See activities/core/desk.py.

import { useEffect, useRef, useState } from "preact/hooks";
import type { DeskView, KnownPupil, PupilsProtocol } from "../protocol";
import { Shelf } from "../shell/database";
import { asUpload } from "../shell/files";
import type { LinkTo } from "../shell/link";
import { forget, store, stored, storedJson, storedUnder } from "../shell/storage";
import { expectATurn, tellTabs } from "./tabs";

type Link = LinkTo<PupilsProtocol>;

const PUPIL = "pupil/";
// Version 0.2 kept a record in local storage. Version 0.1 kept it under its nickname, and had no ids.
const OLD_LINES = "lines/";
const BY_NAME = "record/";
const AFTER_MS = 80;

// Each line is under its pupil's id and its own, with a number that keeps the lines in order.
const lines = new Shelf<[number, string]>("lines/");
let lastNumber = 0;

export type KeptPupil = Pick<KnownPupil, "pupil"> & Partial<KnownPupil> & { in_class?: boolean };

export function sameName(one: string, other: string): boolean {
  const plain = (name: string) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
  return plain(one) === plain(other);
}

export const keptIds = () => storedUnder(PUPIL);

/** Returns those who can carry on with one tap. A pupil of a class comes in only by its door. */
export function keptPupils(): KeptPupil[] {
  return [
    ...storedUnder(BY_NAME).map((pupil): KeptPupil => ({ pupil })),
    ...keptIds().map((id) => storedJson<KeptPupil>(PUPIL + id)),
  ]
    .filter((each): each is KeptPupil => typeof each?.pupil === "string" && !each.in_class)
    .sort((one, other) => one.pupil.localeCompare(other.pupil));
}

export function isInAClass(id: string | null): boolean {
  return !!storedJson<KeptPupil>(PUPIL + id)?.in_class;
}

export function asKnown({ pupil, pupil_id = "", picture = 0 }: KeptPupil): KnownPupil {
  return { pupil, pupil_id, picture };
}

export async function keptLines({ pupil, pupil_id }: KeptPupil): Promise<string> {
  if (!pupil_id) return stored(BY_NAME + pupil);
  await moveOldLines(pupil_id);
  const found = (await lines.entries(`${pupil_id}/`)).map(([, each]) => each).sort(([a], [b]) => a - b);
  return stored(OLD_LINES + pupil_id) + found.map(([, line]) => `${line}\n`).join("");
}

export async function countOfLines(id: string): Promise<number> {
  await moveOldLines(id);
  return (await lines.keys(`${id}/`)).length;
}

async function moveOldLines(id: string): Promise<void> {
  const old = stored(OLD_LINES + id);
  if (old && (await addLines(id, old))) forget(OLD_LINES + id);
}

export function forgetPupil(id: string): Promise<boolean> {
  for (const prefix of [PUPIL, OLD_LINES]) forget(prefix + id);
  return lines.clear(`${id}/`);
}

/** Gives the kernel this browser's copy of a pupil's record. If nobody is signed in, it signs them in. */
export async function giveRecord(link: Link, who: KeptPupil): Promise<void> {
  const { pupil, pupil_id } = asKnown(who);
  return link.act({ type: "name", pupil, pupil_id }, asUpload(await keptLines(who)));
}

/** Carries on as a pupil whom this browser has kept. */
export function signIn(link: Link, who: KeptPupil): Promise<void> {
  expectATurn();
  return giveRecord(link, who);
}

function linesById(text: string): Map<string, string> {
  const found = text.split("\n").filter(Boolean);
  return new Map(found.map((line) => [/"id": ?"([^"]*)"/.exec(line)?.[1] ?? line, line]));
}

/** A line is only ever added, so no kernel with less in it can wipe what the browser has. */
async function addLines(id: string, text: string): Promise<boolean> {
  const given = [...linesById(text)];
  // One new answer must not cost a look at the whole year.
  const known = new Set(given.length > 20 ? await lines.keys(`${id}/`) : []);
  lastNumber = Math.max(lastNumber, Date.now() * 1000);
  const entries = given.map(([key, line]): [string, [number, string]] => [
    `${id}/${key}`,
    [++lastNumber, line],
  ]);
  return lines.set(entries.filter(([key]) => !known.has(key)));
}

async function keep(who: KeptPupil & KnownPupil, text: string): Promise<boolean> {
  await moveOldLines(who.pupil_id);
  const kept = store(PUPIL + who.pupil_id, JSON.stringify(who)) && (await addLines(who.pupil_id, text));
  for (const name of storedUnder(BY_NAME).filter((each) => kept && sameName(each, who.pupil))) {
    const known = new Set(await lines.keys(`${who.pupil_id}/`));
    const old = [...linesById(stored(BY_NAME + name)).keys()];
    if (old.every((id) => known.has(`${who.pupil_id}/${id}`))) forget(BY_NAME + name);
  }
  return kept;
}

/** Returns whether the browser has failed to keep something. */
export function useRecordBackup(link: Link, desk: DeskView): boolean {
  const { records, backs_up, can_hand_over, asks_pictures: in_class } = desk;
  const copied = useRef<Record<string, number>>({});
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (!backs_up) return;
    // So that the next lesson offers a nickname even before its first answer.
    for (const { who } of records) {
      if (who && can_hand_over) store(PUPIL + who.pupil_id, JSON.stringify({ ...who, in_class }));
    }
    const timer = setTimeout(async () => {
      for (const { who, count, token } of records) {
        const key = `${token}/${who?.pupil_id}`;
        while (who && (copied.current[key] ?? 0) < count) {
          const start = copied.current[key] ?? 0;
          const reply = await link.ask({ type: "record", pupil_id: who.pupil_id, start }, true);
          if (!reply || reply.end <= start) return;
          const kept = await keep({ ...who, in_class }, reply.text);
          setFailed(!kept);
          if (!kept) return;
          copied.current[key] = reply.end;
          tellTabs({ workOf: token });
        }
      }
    }, AFTER_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(records), in_class]);
  return failed;
}
