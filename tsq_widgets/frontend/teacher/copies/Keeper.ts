// What a teacher does with a class's copies: download one, open one, or carry on from the browser's.

import { useEffect, useMemo, useReducer } from "preact/hooks";
import { language } from "../../shared/language/language";
import { plural, say } from "../../shared/language/sentences";
import type { ClassQuestion, ClassState, CopiesView, FileOutcome } from "../../shared/protocol";
import { download } from "../../shared/shell/files";
import { pause } from "../../shared/shell/link";
import { isLivePage } from "../../shared/shell/server";
import { browsersStore, ClassCopy, type Head, passingStore, placesIn } from "./ClassCopy";
import { classFile } from "./classFile";
import { dayAndTime } from "./describing";
import { catchUp, Follower } from "./Follower";
import { forgetOldCopy, type OldCopy, oldFile } from "./oldCopies";
import { type CopiesLink, NoAnswer, Server } from "./Server";

/** The widgets on one page tell each other through these events, so that none waits for its next look. */
export const TOOL_CHANGED = "tsq-tool-changed";
export const CLASS_CHANGED = "tsq-class-changed";

const LOOK_MS = { live: 1000, otherwise: 5000 };
// A live class's server hangs up on a page that sends more than 30 messages a second.
const BETWEEN_FILES_MS = 80;

export type Destination = ClassQuestion["choices"][number][0];
export type BrowsersCopy = Head | OldCopy;

export class Keeper {
  readonly server: Server;
  readonly follower: Follower;
  /** What is being done. Its share is missing while there is no telling how long it will take. */
  busy: { text: string; share?: number } | null = null;
  told: { message: string; problems: string[] } | null = null;
  asking: { question: ClassQuestion; answer(choice: Destination | null): void } | null = null;
  private latest: Promise<void> = Promise.resolve();

  constructor(
    link: CopiesLink,
    view: CopiesView,
    private readonly redraw: () => void,
  ) {
    this.server = new Server(link);
    this.follower = new Follower(this.server, view, (classChanged) => {
      if (classChanged) dispatchEvent(new Event(CLASS_CHANGED));
      redraw();
    });
  }

  get view(): CopiesView {
    return this.follower.view;
  }

  get chosen(): ClassState | undefined {
    return this.follower.states?.find((each) => each.place === this.view.chosen);
  }

  /** The browser's copies of classes that the server does not have, the latest first. */
  get absent(): BrowsersCopy[] {
    const { states, heads, old } = this.follower;
    if (!states) return [];
    const away = heads.filter((head) => states.every((each) => each.class_id !== head.classId));
    return [
      ...away.sort((one, other) => other.changedAt - one.changedAt),
      ...old.filter((each) => !this.follower.hasGiven(each)),
    ];
  }

  /** Whether some work would be lost if the server forgot it and this page were closed. */
  get isAtRisk(): boolean {
    const { states, heads, isWanted, refusedAt } = this.follower;
    const isCopied = (state: ClassState) =>
      isWanted && !refusedAt && heads.some((each) => each.classId === state.class_id);
    return !!states?.some(
      (each) => each.has_new_work && (this.view.on_binder || each.problem) && !isCopied(each),
    );
  }

  tell(message: string, problems: string[] = []): void {
    this.told = message || problems.length ? { message, problems } : null;
    this.redraw();
  }

  private progress(text: string): (share?: number) => void {
    const show = (share?: number) => {
      this.busy = { text, share };
      this.redraw();
    };
    show();
    return show;
  }

  /** Does one thing at a time, in turn, and says `failure` if it goes wrong. */
  private attempt(failure: string, work: () => Promise<void>): Promise<void> {
    this.latest = this.latest.then(async () => {
      this.tell("");
      try {
        await work();
      } catch (error) {
        this.tell("", [
          error instanceof NoAnswer ? `${failure} ${say("The server is not answering.")}` : failure,
        ]);
      }
      this.busy = null;
      this.redraw();
    });
    return this.latest;
  }

  // Downloading

  /** The server's class is copied first. If the server has stopped, the browser's copy is all there is. */
  download(): Promise<void> {
    return this.attempt(say("The class was not downloaded."), async () => {
      const show = this.progress(say("Making the file…"));
      const { follower, server } = this;
      let hasLooked = false;
      follower.look().then(() => (hasLooked = true));
      const head = () => follower.heads.find((each) => each.classId === this.chosen?.class_id);
      while (!(hasLooked || (server.isSilent && head()))) await pause(50);
      const [state, kept] = [this.chosen, head()];
      if (!hasLooked || !follower.isAnswering || !state) {
        if (!kept) throw new NoAnswer();
        return this.saveKept(kept, show);
      }
      const isKept = kept && follower.holds(state);
      const copy = new ClassCopy(isKept ? browsersStore : passingStore(), state.class_id ?? "");
      const unreadable = isKept
        ? follower.unreadable.get(copy.classId)
        : await catchUp(server, state, copy, show);
      const saved = await this.save(copy, show);
      const sizes = Object.entries(placesIn(saved)).map(([log, [size]]) => [log, size]);
      server.markDownloaded(state.place, Object.fromEntries(sizes)).then(() => follower.look());
      this.tell(
        say("The class is in your downloads, as {name}.", { name: saved.fileName }),
        (unreadable ?? []).map((file) =>
          // Translators: The blank names one of the class's records. The last file is the download.
          say("The server can't read {file}, so that may be missing from the file.", { file }),
        ),
      );
    });
  }

  downloadKept(kept: BrowsersCopy): Promise<void> {
    return this.attempt(say("The class was not downloaded."), async () => {
      if ("key" in kept) download("class.tsq-class.json", oldFile(kept.key));
      else await this.saveKept(kept, this.progress(say("Making the file…")));
    });
  }

  private async saveKept(kept: Head, show: (share: number) => void): Promise<void> {
    const saved = await this.save(new ClassCopy(browsersStore, kept.classId), show);
    this.tell(
      say("This browser's copy is in your downloads, as {name}. It last changed on {when}.", {
        name: saved.fileName,
        when: dayAndTime(saved.changedAt),
      }),
    );
    // With no server to keep the mark, only this page can know.
    const state = this.follower.states?.find((each) => each.class_id === kept.classId);
    if (state && !this.follower.isAnswering) state.has_new_work = false;
  }

  private async save(copy: ClassCopy, show: (share: number) => void): Promise<Head> {
    const [head, file] = await this.fileOf(copy, show);
    download(head.fileName, file);
    return head;
  }

  private async fileOf(copy: ClassCopy, show: (share: number) => void): Promise<[Head, Blob]> {
    const head = await copy.head();
    const logs = head && (await copy.read(head.runs));
    if (!head || !logs) throw new Error("The copy is not whole");
    return [head, await classFile(logs, show)];
  }

  // Opening

  openFiles(files: File[]): Promise<void> {
    return this.attempt(say("That was not all opened. It does no harm to open it again."), async () => {
      const answers = new Map<string, Destination | null>();
      const all: FileOutcome[] = [];
      for (const [at, file] of files.entries()) {
        if (at) await pause(BETWEEN_FILES_MS);
        const text =
          files.length > 1
            ? say("Opening file {number} of {all}…", { number: at + 1, all: files.length })
            : say("Opening the file…");
        const problems = [
          say("{name} can't be read. If it is a folder, choose the files that are in it.", {
            name: file.name,
          }),
        ];
        const opened = await this.open(file, file.name, text, false, answers).catch((error) => {
          if (error instanceof NoAnswer) throw error;
          return { message: "", hand_ins: 0, problems, is_all_here: false, question: null };
        });
        all.push(opened);
      }
      await this.report(all);
    });
  }

  carryOn(kept: BrowsersCopy): Promise<void> {
    return this.attempt(say("That was not all opened. It does no harm to open it again."), async () => {
      const text = kept.name ? say("Opening {name}…", { name: kept.name }) : say("Opening your class…");
      const [head, file] =
        "key" in kept
          ? [null, oldFile(kept.key)]
          : await this.fileOf(new ClassCopy(browsersStore, kept.classId), this.progress(text));
      const opened = await this.open(file, say("this browser's copy"), text, true, new Map());
      if (opened.is_all_here) this.follower.noteSent(head?.runs ?? (kept as OldCopy), true);
      await this.report([opened]);
    });
  }

  private async open(
    file: Blob,
    name: string,
    text: string,
    is_from_browser: boolean,
    answers: Map<string, Destination | null>,
  ): Promise<FileOutcome> {
    const open = await this.server.send(file, name, this.progress(text));
    this.progress(text);
    const opened = await open({ is_from_browser });
    const { question } = opened;
    if (!question) return opened;
    const known = question.about === null ? undefined : answers.get(question.about);
    const choice = known === undefined ? await this.ask(question) : known;
    if (question.about !== null) answers.set(question.about, choice);
    this.progress(text);
    return choice ? open({ is_from_browser, choice }) : opened;
  }

  private async ask(question: ClassQuestion): Promise<Destination | null> {
    const choice = await new Promise<Destination | null>((answer) => {
      [this.asking, this.busy] = [{ question, answer }, null];
      this.redraw();
    });
    this.asking = null;
    return choice;
  }

  private async report(all: FileOutcome[]): Promise<void> {
    dispatchEvent(new Event(CLASS_CHANGED));
    await this.follower.look();
    const handIns = all.reduce((sum, each) => sum + each.hand_ins, 0);
    const leftOut = all.filter((each) => each.question).length;
    const messages = [
      ...new Set(all.map((each) => each.message)),
      // Translators: This many pieces of pupils' work were added to the class.
      handIns && say("Added: {number}.", { number: handIns }),
      leftOut && plural("Left out: {count} file.", "Left out: {count} files.", leftOut),
    ];
    this.tell(
      messages.filter(Boolean).join(" "),
      all.flatMap((each) => each.problems),
    );
  }

  async forget(kept: BrowsersCopy): Promise<void> {
    if ("key" in kept) forgetOldCopy(kept.key);
    else await new ClassCopy(browsersStore, kept.classId).drop(kept, kept.runs);
    await this.follower.look();
  }
}

/** Follows the server's classes for as long as the component is on the page. */
export function useKeeper(view: CopiesView, link: CopiesLink): Keeper {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const keeper = useMemo(() => new Keeper(link, view, () => redraw(undefined)), [link]);
  keeper.follower.view = view;
  useEffect(() => {
    let timer = 0;
    let isShown = true;
    const look = () => keeper.follower.look();
    // A lesson goes on while its teacher is in another tab. Elsewhere, a hidden page lets its kernel rest.
    const again = async () => {
      if (isLivePage() || !document.hidden) await look();
      if (isShown) timer = setTimeout(again, isLivePage() ? LOOK_MS.live : LOOK_MS.otherwise);
    };
    const warn = (event: Event) => keeper.isAtRisk && event.preventDefault();
    again();
    addEventListener(TOOL_CHANGED, look);
    addEventListener("beforeunload", warn);
    return () => {
      isShown = false;
      clearTimeout(timer);
      removeEventListener(TOOL_CHANGED, look);
      removeEventListener("beforeunload", warn);
    };
  }, [keeper]);
  useEffect(() => void keeper.follower.look(), [JSON.stringify(view)]);
  // News of a file is in the language that it was told in.
  useEffect(() => keeper.tell(""), [language.code]);
  return keeper;
}
