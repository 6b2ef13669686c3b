// The only file that touches the widget's model. States and messages travel as JSON text.
import type { AnyModel } from "@anywidget/types";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

export const PATIENCE_MS = 2000;
const QUEUE_MS = 800;

export type Model = AnyModel;
type Request = { type: string };
export type Silence = "slow" | "stopped" | null;

interface Reply {
  id: string;
  revision: number;
  answer: unknown;
}

/** One activity's types, as they are generated in protocol.ts. */
interface Protocol {
  view: { revision: number };
  request: unknown;
  answers: object;
}

export interface Link<Requests, Ask> {
  /** Asks for something that changes nothing. A quiet question may wait without saying so. */
  ask: Ask;
  /** Asks for a change, and settles once it is drawn. */
  act: (request: Requests, buffers?: ArrayBuffer[]) => Promise<void>;
}

export type Ask<Question, Answer> = (
  question: Question,
  quiet?: boolean,
  buffers?: ArrayBuffer[],
) => Promise<Answer | null>;
type Asks<P extends Protocol> = {
  [Type in keyof P["answers"]]: Ask<Extract<P["request"], { type: Type }>, P["answers"][Type]>;
}[keyof P["answers"]];
type Overloaded<Each> = (Each extends unknown ? (each: Each) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** Takes only that activity's requests, and knows the answer to each of its questions. */
export type LinkTo<P> = P extends Protocol ? Link<P["request"], Overloaded<Asks<P>>> : never;

class Connection {
  private readonly prefix = Math.random().toString(36).slice(2);
  private sent = 0;
  private readonly waiting = new Map<string, { reply?: Reply; settle(answer: unknown): void }>();
  private readonly unanswered = new Set<string>();
  private acting: { text: string; done: Promise<unknown> } | null = null;

  constructor(
    private readonly model: Model,
    private readonly onSilence: (silence: Silence) => void,
  ) {}

  /** Of the state that was last drawn. */
  revision = 0;

  readonly hear = (text: string) => {
    const reply: Reply = JSON.parse(text);
    const waiter = this.waiting.get(reply.id);
    if (waiter) waiter.reply = reply;
    this.settle();
  };

  // A reply can overtake the state that it follows.
  readonly settle = () => {
    this.onSilence(null);
    for (const [id, { reply, settle }] of this.waiting) {
      if (reply && reply.revision <= this.revision) {
        this.waiting.delete(id);
        settle(reply.answer);
      }
    }
  };

  ask(request: Request, quiet = false, buffers?: ArrayBuffer[], changes = false): Promise<unknown> {
    const id = `${this.prefix}-${this.sent++}`;
    return new Promise((resolve) => {
      try {
        const zone = -new Date().getTimezoneOffset();
        const message = { id, revision: this.revision, request, zone, changes };
        this.model.send(JSON.stringify(message), undefined, buffers);
      } catch {
        if (!quiet) this.onSilence("stopped");
        return resolve(null);
      }
      this.waiting.set(id, { settle: resolve });
      if (!quiet) setTimeout(() => this.waiting.has(id) && this.onSilence("slow"), PATIENCE_MS);
    });
  }

  async act(request: Request, buffers?: ArrayBuffer[]): Promise<void> {
    const text = JSON.stringify(request);
    // A live class's page sends a request until it is answered, so pressing again would only double it.
    if (this.acting?.text === text || ("sendsAgain" in this.model && this.unanswered.has(text))) return;
    // A quick next move waits its turn. Moves tapped at a stuck kernel must not pile up.
    if (this.acting) await Promise.race([this.acting.done, pause(QUEUE_MS)]);
    if (this.acting) return;
    const mine = { text, done: this.ask(request, false, buffers, true) };
    this.acting = mine;
    this.unanswered.add(text);
    // A reply that was lost with the connection must not lock the widget for good.
    setTimeout(() => this.release(mine), PATIENCE_MS);
    await mine.done;
    this.unanswered.delete(text);
    this.release(mine);
  }

  private release(act: object): void {
    if (this.acting === act) this.acting = null;
  }
}

export function pause(ms: number): Promise<null> {
  return new Promise((resolve) => setTimeout(() => resolve(null), ms));
}

export function useLink<P extends Protocol>(
  model: Model,
): { state: P["view"]; link: LinkTo<P>; silence: Silence } {
  const [text, setText] = useState<string>(model.get("_state"));
  const [silence, setSilence] = useState<Silence>(null);
  const link = useMemo(() => new Connection(model, setSilence), [model]);
  const state = useMemo(() => JSON.parse(text), [text]);
  link.revision = state.revision;
  useLayoutEffect(link.settle, [state]);
  useLayoutEffect(() => {
    const changed = () => setText(model.get("_state"));
    model.on("change:_state", changed);
    model.on("msg:custom", link.hear);
    model.on("reconnected", link.settle);
    changed();
    return () => {
      model.off("change:_state", changed);
      model.off("msg:custom", link.hear);
      model.off("reconnected", link.settle);
    };
  }, [model]);
  return { state, link: link as unknown as LinkTo<P>, silence };
}

/** A trait that the browser may change too. It goes on changing here after the kernel has stopped. */
export function useTrait<T>(model: Model, name: string): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(model.get(name));
  useEffect(() => {
    const changed = () => setValue(model.get(name));
    model.on(`change:${name}`, changed);
    changed();
    return () => model.off(`change:${name}`, changed);
  }, [model, name]);
  const change = (newer: T) => {
    setValue(newer);
    try {
      model.set(name, newer);
      model.save_changes();
    } catch {
      // There is no kernel to tell.
    }
  };
  return [value, change];
}
