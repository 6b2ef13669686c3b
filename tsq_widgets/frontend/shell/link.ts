// The only file that touches the widget's model. States and messages travel as JSON text.
import type { AnyModel } from "@anywidget/types";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

export const PATIENCE_MS = 2000;
const QUEUE_MS = 800;

export type Model = AnyModel;
export type Request = { type: string } & Record<string, unknown>;
export type Silence = "slow" | "stopped" | null;

interface Reply {
  id: string;
  revision: number;
  answer: unknown;
}

export interface Link {
  /** Asks for something that changes nothing. A quiet question may wait without saying so. */
  ask<T>(request: Request, quiet?: boolean): Promise<T | null>;
  /** Asks for a change, and settles once it is drawn. */
  act(request: Request, buffers?: ArrayBuffer[]): Promise<void>;
}

class Connection implements Link {
  private readonly prefix = Math.random().toString(36).slice(2);
  private sent = 0;
  private readonly waiting = new Map<string, { reply?: Reply; settle(answer: unknown): void }>();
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

  ask<T>(request: Request, quiet = false, buffers?: ArrayBuffer[]): Promise<T | null> {
    const id = `${this.prefix}-${this.sent++}`;
    return new Promise((resolve) => {
      try {
        this.model.send(JSON.stringify({ id, revision: this.revision, request }), undefined, buffers);
      } catch {
        if (!quiet) this.onSilence("stopped");
        return resolve(null);
      }
      this.waiting.set(id, { settle: (answer) => resolve(answer as T | null) });
      if (!quiet) setTimeout(() => this.waiting.has(id) && this.onSilence("slow"), PATIENCE_MS);
    });
  }

  async act(request: Request, buffers?: ArrayBuffer[]): Promise<void> {
    const text = JSON.stringify(request);
    if (this.acting?.text === text) return;
    // A quick next move waits its turn. Moves tapped at a stuck kernel must not pile up.
    if (this.acting) await Promise.race([this.acting.done, pause(QUEUE_MS)]);
    if (this.acting) return;
    const mine = { text, done: this.ask(request, false, buffers) };
    this.acting = mine;
    // A reply that was lost with the connection must not lock the widget for good.
    setTimeout(() => this.release(mine), PATIENCE_MS);
    await mine.done;
    this.release(mine);
  }

  private release(act: object): void {
    if (this.acting === act) this.acting = null;
  }
}

export function pause(ms: number): Promise<null> {
  return new Promise((resolve) => setTimeout(() => resolve(null), ms));
}

export function useLink<State>(model: Model): { state: State; link: Link; silence: Silence } {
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
    changed();
    return () => {
      model.off("change:_state", changed);
      model.off("msg:custom", link.hear);
    };
  }, [model]);
  return { state, link, silence };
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
