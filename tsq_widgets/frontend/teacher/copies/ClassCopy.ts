// A copy of one class's logs, kept as packed pieces. See classroom/log/following.py for how it is fed.

import { gunzipSync, gzipSync } from "fflate";
import type { LogNews } from "../../shared/protocol";
import { Shelf } from "../../shared/shell/database";

export const CLASS_LOG = "class.tsq-log.jsonl";
// A log's last piece takes in what follows until it is this big, or a year would be a piece for each answer.
const SMALLEST_PIECE = 64_000;

type Place = LogNews["pieces"][number]["end"];

/** One log from its start, as one server had it. */
export interface Run {
  id: string;
  log: string;
  end: Place;
  /** Where its last piece starts. */
  tail: number;
  /** The server's log is no longer this one, so this may hold events that the server lacks. */
  isStray: boolean;
}

export interface About {
  name: string;
  fileName: string;
  pupils: number;
  /** The server and the folder that it last followed. */
  source: string;
}

export interface Head extends About {
  classId: string;
  /** It is new after each write, so that a tab can tell when another has got there first. */
  token: string;
  changedAt: number;
  runs: Run[];
}

type Kept = Head | Uint8Array;
export type Store = Pick<Shelf<Kept>, "get" | "keys" | "entries" | "setIf">;
export type Written = Awaited<ReturnType<Store["setIf"]>>;
export type Logs = [run: Run, pieces: Uint8Array[]][];

// A class's head is under "heads/ID", and its pieces are under "pieces/ID/RUN/START".
export const browsersStore = new Shelf<Kept>("classes/");

export async function headsInBrowser(): Promise<Head[]> {
  return (await browsersStore.entries("heads/")).map(([, head]) => head as Head);
}

/** Returns a store that lasts for one download, for a browser that keeps no copy. */
export function passingStore(): Store {
  const kept = new Map<string, Kept>();
  const keys = (start = "") => [...kept.keys()].filter((key) => key.startsWith(start)).sort();
  return {
    get: async (key) => kept.get(key),
    keys: async (start) => keys(start),
    entries: async (start) => keys(start).map((key) => [key, kept.get(key) as Kept]),
    setIf: async (_key, _test, entries, without = []) => {
      for (const key of without) kept.delete(key);
      for (const [key, value] of entries) kept.set(key, value);
      return "done";
    },
  };
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function placesIn(head: Head | undefined): Record<string, Place> {
  return Object.fromEntries(
    (head?.runs ?? []).filter((run) => !run.isStray).map((run) => [run.log, run.end]),
  );
}

export class ClassCopy {
  constructor(
    private readonly store: Store,
    readonly classId: string,
  ) {}

  async head(): Promise<Head | undefined> {
    return (await this.store.get(`heads/${this.classId}`)) as Head | undefined;
  }

  private folderOf(run: Run): string {
    return `pieces/${this.classId}/${run.id}/`;
  }

  private keyOf(run: Run): string {
    return this.folderOf(run) + String(run.tail).padStart(12, "0");
  }

  /** Adds the news that the server gave for `before`. Nothing is added if another tab has written since. */
  async add(before: Head | undefined, news: LogNews, about: About): Promise<Written> {
    const isSame =
      before && Object.entries(about).every(([key, each]) => before[key as keyof About] === each);
    if (isSame && !news.pieces.length && !news.strays.length) return "done";
    const runs = (before?.runs ?? []).map((run) => ({
      ...run,
      isStray: run.isStray || news.strays.includes(run.log),
    }));
    const pieces: [string, Kept][] = [];
    for (const { log, start, packed, end } of news.pieces) {
      const known = runs.find((each) => each.log === log && !each.isStray);
      const run = known ?? { id: newId(), log, end, tail: 0, isStray: false };
      if (!known) runs.push(run);
      const piece = bytesOf(packed);
      const tail = known && start - run.tail < SMALLEST_PIECE && (await this.store.get(this.keyOf(run)));
      Object.assign(run, { end, tail: tail ? run.tail : start });
      pieces.push([this.keyOf(run), tail ? joined(tail as Uint8Array, piece) : piece]);
    }
    const changedAt = before && !pieces.length ? before.changedAt : Date.now();
    return this.write(before, { ...about, classId: this.classId, token: "", changedAt, runs }, pieces, []);
  }

  /** Drops some runs. With the last of them, the copy itself goes. */
  async drop(before: Head, unwanted: Run[]): Promise<Written> {
    const keys = await Promise.all(unwanted.map((run) => this.store.keys(this.folderOf(run))));
    const runs = before.runs.filter((run) => unwanted.every((each) => each.id !== run.id));
    return this.write(before, runs.length ? { ...before, runs } : null, [], keys.flat());
  }

  private write(before: Head | undefined, after: Head | null, pieces: [string, Kept][], without: string[]) {
    const key = `heads/${this.classId}`;
    return this.store.setIf(
      key,
      (now) => (now as Head | undefined)?.token === before?.token,
      after ? [...pieces, [key, { ...after, token: newId() }]] : [],
      [...without, key],
    );
  }

  /** Returns the pieces of these runs, or null if another tab has dropped one or the browser has lost it. */
  async read(runs: Run[]): Promise<Logs | null> {
    const found: Logs = [];
    for (const run of runs) {
      const pieces = await this.store.entries(this.folderOf(run));
      if (!pieces.some(([key]) => key === this.keyOf(run))) return null;
      found.push([run, pieces.map(([, piece]) => piece as Uint8Array)]);
    }
    return found;
  }
}

function bytesOf(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const [one, other] = [gunzipSync(first), gunzipSync(second)];
  const both = new Uint8Array(one.length + other.length);
  both.set(one);
  both.set(other, one.length);
  return gzipSync(both);
}
