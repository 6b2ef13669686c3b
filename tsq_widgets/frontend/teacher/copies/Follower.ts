// Keeps the browser's copy of each class in step with the server, in both directions.

import { say } from "../../shared/language/sentences";
import type { ClassState, CopiesView } from "../../shared/protocol";
import { serverAddress } from "../../shared/shell/server";
import { forget, store, storedUnder } from "../../shared/shell/storage";
import {
  browsersStore,
  CLASS_LOG,
  ClassCopy,
  type Head,
  headsInBrowser,
  placesIn,
  type Run,
} from "./ClassCopy";
import { classFile } from "./classFile";
import { forgetOldCopy, forgetOldNames, type OldCopy, oldCopies, oldFile, oldNames } from "./oldCopies";
import { NoAnswer, type Server } from "./Server";

// Two tabs on two servers that both have a class take turns with its copy, and not at every look.
const TURN_MS = 30_000;
// A browser that has no room is tried again after this long.
const REST_MS = 30_000;

export class NotKept extends Error {}

/** Brings a copy up to date, and returns the names of any logs that the server could not read. */
export async function catchUp(
  server: Server,
  state: ClassState,
  copy: ClassCopy,
  onProgress?: (share: number) => void,
) {
  const about = {
    name: state.name,
    fileName: state.file_name,
    pupils: state.pupils,
    source: sourceOf(state),
  };
  let all = 0;
  for (;;) {
    const head = await copy.head();
    const news = await server.follow(state, placesIn(head));
    const written = await copy.add(head, news, about);
    if (written === "refused") throw new NotKept();
    if (written === "done" && !news.bytes_left) return news.unreadable;
    all = Math.max(all, news.bytes_left);
    onProgress?.(1 - news.bytes_left / (all || 1));
  }
}

const sourceOf = (state: ClassState) => `${serverAddress()} ${state.old_key}`;
const nameOf = (run: Run) => `${run.id} ${run.end[0]}`;

export class Follower {
  /** These are the server's classes at the last answer, or null before the first. */
  states: ClassState[] | null = null;
  heads: Head[] = [];
  old: OldCopy[] = [];
  isAnswering = true;
  /** When the browser last refused to keep something, or 0. */
  refusedAt = 0;
  /** Why the server would not take back some of a copy, by the class's place. */
  readonly troubles = new Map<string, string>();
  /** The logs that the server cannot read, by the class's id. */
  readonly unreadable = new Map<string, string[]>();

  private readonly followed = new Map<string, string>();
  private readonly tookTurnAt = new Map<string, number>();
  /** Whether the server took all of it, for each run and old copy that has been sent there. */
  private readonly sent = new Map<string, boolean>();
  private latest: Promise<void> = Promise.resolve();
  private waiting: Promise<void> | null = null;
  private hasAskedToPersist = false;
  private hasSent = false;

  constructor(
    private readonly server: Server,
    public view: CopiesView,
    private readonly onLooked: (classChanged: boolean) => void,
  ) {}

  get isWanted(): boolean {
    return this.view.may_keep && !storedUnder("no-class/").length;
  }

  /** Turning it off deletes every copy. */
  async want(wanted: boolean): Promise<void> {
    for (const key of storedUnder("no-class/")) forget(`no-class/${key}`);
    if (!wanted) {
      store("no-class/all", "true");
      for (const { key } of this.old) forgetOldCopy(key);
    }
    await this.look();
  }

  /** Whether the browser's copy has all that the server had of this class at the last look. */
  holds(state: ClassState): boolean {
    const head = this.heads.find((each) => each.classId === state.class_id);
    return !!head && this.followed.get(head.classId) === state.mark + head.token;
  }

  hasGiven(old: OldCopy): boolean {
    return !!this.sent.get(old.key);
  }

  /** Notes that the server has all of these runs, or of this old copy. */
  noteSent(what: Run[] | OldCopy, isAllHere: boolean): void {
    for (const name of Array.isArray(what) ? what.map(nameOf) : [what.key]) this.sent.set(name, isAllHere);
    this.hasSent = true;
  }

  /** Settles after a whole look that began no earlier than this call. */
  look(): Promise<void> {
    this.waiting ??= this.latest.then(() => {
      this.waiting = null;
      return this.lookNow();
    });
    this.latest = this.waiting;
    return this.waiting;
  }

  private async lookNow(): Promise<void> {
    this.hasSent = false;
    try {
      await this.readBrowser();
      const states = await this.server.survey();
      [this.states, this.isAnswering] = [states, true];
      await this.convertOldCopies(states);
      const given = this.old.filter((each) => this.hasGiven(each));
      if (given.length) this.states = await this.server.survey();
      if (this.isWanted && Date.now() - this.refusedAt > REST_MS) await this.followAll(this.states, given);
    } catch (error) {
      if (error instanceof NoAnswer) this.isAnswering = false;
      else this.refusedAt = Date.now();
      if (!(error instanceof NoAnswer || error instanceof NotKept)) reportError(error);
    }
    await this.readBrowser();
    this.onLooked(this.hasSent);
  }

  private async readBrowser(): Promise<void> {
    if (!this.view.may_keep) return;
    // Another tab may have been in the middle of a write when the copies were turned off.
    if (!this.isWanted && (await browsersStore.keys("heads/")).length) await browsersStore.clear();
    this.heads = await headsInBrowser();
    this.old = oldCopies();
  }

  /** Offers each old copy to the class in its own folder, which takes it only if it is that class. */
  private async convertOldCopies(surveyed: ClassState[]): Promise<void> {
    const names = this.view.may_keep && this.view.has_others ? oldNames() : [];
    if (names.length && (await this.server.addClasses(names))) forgetOldNames();
    const states = names.length ? await this.server.survey() : surveyed;
    for (const old of this.old.filter(({ key }) => !this.sent.has(key))) {
      const state = states.find((each) => each.old_key === old.key);
      if (!state) continue;
      // Translators: It stands in place of a file's name, in messages about opening a class.
      const open = await this.server.send(oldFile(old.key), say("this browser's copy"));
      this.noteSent(old, (await open({ into: state.place, is_from_browser: true })).is_all_here);
    }
  }

  private async followAll(states: ClassState[], given: OldCopy[]): Promise<void> {
    // If a class is in two folders, its copy follows the one that is chosen, or else the first.
    const isChosen = (state: ClassState) => Number(state.place === this.view.chosen);
    const ordered = [...states].sort((one, other) => isChosen(other) - isChosen(one));
    for (const state of ordered) {
      if (state.class_id && ordered.find((each) => each.class_id === state.class_id) === state) {
        if (!this.holds(state)) await this.follow(state, new ClassCopy(browsersStore, state.class_id));
      }
    }
    this.refusedAt = 0;
    // An old copy goes once the server has it all, and so has the new copy.
    for (const old of given) forgetOldCopy(old.key);
  }

  private async follow(state: ClassState, copy: ClassCopy): Promise<void> {
    const before = await copy.head();
    if (before && before.source !== sourceOf(state)) {
      if (Date.now() - (this.tookTurnAt.get(copy.classId) ?? 0) < TURN_MS) return;
      this.tookTurnAt.set(copy.classId, Date.now());
    }
    if (!this.hasAskedToPersist) navigator.storage?.persist?.();
    this.hasAskedToPersist = true;
    this.unreadable.set(copy.classId, await catchUp(this.server, state, copy));
    await this.giveBackStrays(state, copy);
    await this.dropFormerCopies(state);
    const after = await copy.head();
    if (after?.source === sourceOf(state)) this.followed.set(copy.classId, state.mark + after.token);
  }

  /** A stray is dropped only when the server has merged it, and the copy has the result. */
  private async giveBackStrays(state: ClassState, copy: ClassCopy): Promise<void> {
    const runs = (await copy.head())?.runs ?? [];
    const unsent = runs.filter((run) => run.isStray && !this.sent.has(nameOf(run)));
    // The class's own log goes with them, to say whose they are.
    const ownLog = runs.filter((run) => run.log === CLASS_LOG && !run.isStray);
    const logs = unsent.length > 0 && (await copy.read([...ownLog, ...unsent]));
    if (logs) {
      const open = await this.server.send(await classFile(logs), say("this browser's copy"));
      const opened = await open({ into: state.place, is_from_browser: true });
      this.noteSent(unsent, opened.is_all_here);
      if (!opened.is_all_here) this.troubles.set(state.place, opened.problems.join(" "));
      await catchUp(this.server, state, copy);
    }
    const head = await copy.head();
    const done = head?.runs.filter((run) => run.isStray && this.sent.get(nameOf(run))) ?? [];
    if (head?.source === sourceOf(state) && done.length) await copy.drop(head, done);
    // The server may lose them again, and then they must be sent again.
    for (const run of head?.runs ?? []) if (!run.isStray) this.sent.delete(nameOf(run));
  }

  /** A class that has become a copy of another has a new id. Its old copy goes if the server has it all. */
  private async dropFormerCopies(state: ClassState): Promise<void> {
    for (const head of this.heads.filter((each) => state.former_ids.includes(each.classId))) {
      const { strays } = await this.server.follow(state, placesIn(head));
      if (strays.length || head.runs.some((run) => run.isStray)) continue;
      await new ClassCopy(browsersStore, head.classId).drop(head, head.runs);
    }
  }
}
