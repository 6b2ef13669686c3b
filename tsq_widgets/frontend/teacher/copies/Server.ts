// What the page asks of the server about copies. See activities/teacher/copies.

import type { ClassState, FileOutcome, LogNews, OpenSent, TeachersProtocol } from "../../shared/protocol";
import type { LinkTo } from "../../shared/shell/link";
import { newId } from "./ClassCopy";

const PART_BYTES = 2_000_000;
// A kernel that has died never answers, but one that is reading a year's class takes a while.
const ANSWER_MS = 60_000;
const MERGE_MS = 30 * 60_000;
const SILENT_MS = 5000;

type Answers = Pick<
  TeachersProtocol["answers"],
  "survey" | "follow" | "add_classes" | "downloaded" | "part" | "open_sent"
>;

/** The home page and each of the class's tools take the same requests about copies. */
export type CopiesLink = LinkTo<{
  view: TeachersProtocol["view"];
  request: Extract<TeachersProtocol["request"], { type: keyof Answers | "name_class" }>;
  answers: Answers;
}>;

export class NoAnswer extends Error {}

export class Server {
  private readonly asked = new Set<{ at: number }>();

  constructor(private readonly link: CopiesLink) {}

  /** Whether a question has waited so long that the server may have stopped. */
  get isSilent(): boolean {
    return [...this.asked].some(({ at }) => Date.now() - at > SILENT_MS);
  }

  private async answer<T>(asking: Promise<T | null>, ms = ANSWER_MS): Promise<T> {
    const mine = { at: Date.now() };
    this.asked.add(mine);
    const found = await new Promise<T | null>((resolve) => {
      const timer = setTimeout(() => resolve(null), ms);
      asking.then(resolve).finally(() => clearTimeout(timer));
    });
    this.asked.delete(mine);
    if (found === null) throw new NoAnswer();
    return found;
  }

  survey(): Promise<ClassState[]> {
    return this.answer(this.link.ask({ type: "survey" }, true));
  }

  follow({ place, class_id }: ClassState, copied: Record<string, [number, number]>): Promise<LogNews> {
    return this.answer(this.link.ask({ type: "follow", place, class_id, copied }, true));
  }

  addClasses(names: string[]): Promise<boolean> {
    return this.answer(this.link.ask({ type: "add_classes", names }, true));
  }

  async markDownloaded(place: string, sizes: Record<string, number>): Promise<void> {
    await this.link.ask({ type: "downloaded", place, sizes }, true);
  }

  rename(name: string): Promise<void> {
    return this.link.act({ type: "name_class", name });
  }

  /** Sends a file in parts. Returns a function that opens it, which can be called again with a choice. */
  async send(file: Blob, name: string, onProgress?: (share: number) => void) {
    const upload = newId();
    let refusal = "";
    for (let start = 0; !refusal && (start === 0 || start < file.size); start += PART_BYTES) {
      onProgress?.(start / (file.size || 1));
      const part = await file.slice(start, start + PART_BYTES).arrayBuffer();
      const request = { type: "part", upload, name, size: file.size, start } as const;
      refusal = await this.answer(this.link.ask(request, true, [part]));
    }
    const refused = { message: "", hand_ins: 0, problems: [refusal], is_all_here: false, question: null };
    return async (how: Omit<OpenSent, "type" | "upload">): Promise<FileOutcome> =>
      refusal ? refused : this.answer(this.link.ask({ type: "open_sent", upload, ...how }, true), MERGE_MS);
  }
}
