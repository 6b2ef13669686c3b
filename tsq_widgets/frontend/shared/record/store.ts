// The pupils whom this browser knows, and its backup of each one's record. See activities/desk.py.

import { useEffect, useRef, useState } from "preact/hooks";
import type { DeskView, KnownPupil, PupilsProtocol } from "../protocol";
import { asUpload } from "../shell/files";
import type { LinkTo } from "../shell/link";
import { forget, store, stored, storedJson, storedUnder } from "../shell/storage";

type Link = LinkTo<PupilsProtocol>;

const PUPIL = "pupil/";
const LINES = "lines/";
// Version 0.1 kept a record under its nickname, and had no ids.
const BY_NAME = "record/";
const AFTER_MS = 80;

export type KeptPupil = Pick<KnownPupil, "pupil"> & Partial<KnownPupil>;

export function sameName(one: string, other: string): boolean {
  const plain = (name: string) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
  return plain(one) === plain(other);
}

export function keptPupils(): KeptPupil[] {
  return [
    ...storedUnder(BY_NAME).map((pupil) => ({ pupil })),
    ...storedUnder(PUPIL).map((id) => storedJson<KnownPupil>(PUPIL + id)),
  ]
    .filter((each): each is KeptPupil => typeof each?.pupil === "string")
    .sort((one, other) => one.pupil.localeCompare(other.pupil));
}

export function keptLines({ pupil, pupil_id }: KeptPupil): string {
  return stored(pupil_id ? LINES + pupil_id : BY_NAME + pupil);
}

export function signIn(link: Link, who: KeptPupil): Promise<void> {
  const { pupil, pupil_id } = who;
  return link.act({ type: "name", pupil, pupil_id, by_name: !pupil_id }, asUpload(keptLines(who)));
}

function linesById(text: string): Map<string, string> {
  const lines = text.split("\n").filter(Boolean);
  return new Map(lines.map((line) => [/"id": ?"([^"]*)"/.exec(line)?.[1] ?? line, line]));
}

/** A line is only ever added, so no kernel with less in it can wipe what the browser has. */
function keep(who: KnownPupil, text: string): boolean {
  const lines = linesById(keptLines(who) + text);
  const kept =
    store(PUPIL + who.pupil_id, JSON.stringify(who)) &&
    store(LINES + who.pupil_id, [...lines.values(), ""].join("\n"));
  for (const name of storedUnder(BY_NAME).filter((each) => kept && sameName(each, who.pupil))) {
    if ([...linesById(stored(BY_NAME + name)).keys()].every((id) => lines.has(id))) forget(BY_NAME + name);
  }
  return kept;
}

/** Returns whether the browser has failed to keep something. */
export function useRecordBackup(link: Link, { records, backs_up, can_hand_over }: DeskView): boolean {
  const copied = useRef<Record<string, number>>({});
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (!backs_up) return;
    // So that the next lesson offers a nickname even before its first answer.
    for (const { who, count } of records) if (who && can_hand_over && count === 0) keep(who, "");
    const timer = setTimeout(async () => {
      for (const { who, count, token } of records) {
        const key = `${token}/${who?.pupil_id}`;
        while (who && (copied.current[key] ?? 0) < count) {
          const start = copied.current[key] ?? 0;
          const reply = await link.ask({ type: "record", pupil_id: who.pupil_id, start }, true);
          if (!reply || reply.end <= start) return;
          const kept = keep(who, reply.text);
          setFailed(!kept);
          if (!kept) return;
          copied.current[key] = reply.end;
        }
      }
    }, AFTER_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(records)]);
  return failed;
}
