// The page of a live class: it draws the screens that come over its socket. See live/frames.py.

import { language, takeUp } from "../../shared/language/language";
import { say } from "../../shared/language/sentences";
import { wantedLanguages } from "../../shared/language/wanted";
import { device, randomId } from "../../shared/record/device";
import { pupilsNotices, teachersNotices } from "./notices";
import { Outbox } from "./Outbox";
import { StandIn } from "./StandIn";
import { type Trouble, Wire } from "./Wire";

interface Frame {
  screens?: [channel: string, bundle: string, traits: object][];
  bundles?: Record<string, string>;
  covered?: boolean;
  language?: string;
  /** This many of the last screens are a pupil's, which the teacher is watching. */
  watched?: number;
  states?: Record<string, string>;
  reply?: [channel: string, text: string];
}
type Bundle = { default: { render(given: { model: StandIn; el: HTMLElement }): () => void } };

// The server hangs up on a bigger message, which would then be sent again for ever. See live/routes.py.
const MOST_BYTES = { pupil: 1_000_000, teacher: 16_000_000 };

export class Page {
  private readonly device = device();
  private readonly bundles = new Map<string, Bundle>();
  private readonly shown = new Map<string, { model: StandIn; el: HTMLElement; remove(): void }>();
  private readonly visit = randomId();
  private readonly isTeachers = !/\/class\/\w+$/.test(location.pathname);
  /** The teacher's screen finds a place for this. Nothing in it can be pressed, or take the keyboard. */
  private readonly watched = Object.assign(document.createElement("div"), { inert: true });
  private readonly outbox = new Outbox(({ channel, id }) =>
    this.shown.get(channel)?.model.hear(JSON.stringify({ id, revision: 0, answer: null })),
  );
  private readonly wire: Wire;
  private leaving = location.search === "?leave";
  private troubled = false;
  private language = "";
  private drawing: Promise<void> = Promise.resolve();

  constructor(
    private readonly main: HTMLElement,
    private readonly notice: HTMLElement,
  ) {
    // Jupyter has set its cookie by now, and the address may be on a projector.
    const here = new URL(location.href);
    for (const name of ["leave", "token"]) here.searchParams.delete(name);
    history.replaceState(null, "", here);
    this.wire = new Wire({
      opened: () => this.greet(),
      heard: (text) => this.hear(JSON.parse(text)),
      troubled: (trouble) => this.explain(trouble),
      waiting: () => this.outbox.letters.length > 0,
    });
  }

  private greet(): void {
    const { device, visit, leaving } = this;
    const bundles = [...this.bundles.keys()];
    this.wire.send(
      JSON.stringify({ type: "hello", device, visit, leaving, bundles, languages: wantedLanguages() }),
    );
    for (const { message } of this.outbox.letters) this.wire.send(message);
  }

  private hear(frame: Frame): void {
    this.notify("");
    if (this.troubled) for (const { model } of this.shown.values()) model.tell("reconnected");
    [this.troubled, this.leaving] = [false, false];
    if (frame.reply) this.outbox.answered(JSON.parse(frame.reply[1]).id);
    this.drawing = this.drawing.then(() => this.draw(frame)).catch(reportError);
  }

  /** The screens stay while the server is gone, so that the browser's copies can still be downloaded. */
  private explain(trouble: Trouble): void {
    this.troubled = true;
    this.notify((this.isTeachers ? teachersNotices() : pupilsNotices())[trouble]);
    const isFinal = trouble === "ended" || trouble === "elsewhere";
    if (trouble !== "dropped") this.outbox.abandon(({ changes }) => isFinal || !changes);
    if (isFinal) this.main.remove();
  }

  private notify(message: string): void {
    Object.assign(this.notice, { textContent: message, hidden: !message });
  }

  /** A change always waits for the server. A question waits only through a short drop. */
  private post(channel: string, text: string, files: ArrayBuffer[]): void {
    const { id, changes } = JSON.parse(text);
    const message = JSON.stringify({ type: "send", channel, text, files: files.map(inBase64) });
    const mayWait = changes || (this.wire.trouble ?? "dropped") === "dropped";
    if (new Blob([message]).size > MOST_BYTES[this.isTeachers ? "teacher" : "pupil"])
      this.notify(say("That file is too big to send in a live class."));
    else if (mayWait && this.outbox.add({ id, channel, message, changes })) {
      this.wire.send(message);
      return;
    }
    throw new Error("It was not sent");
  }

  private async draw({
    screens,
    bundles = {},
    covered,
    language: newLanguage,
    watched = 0,
    states = {},
    reply,
  }: Frame): Promise<void> {
    for (const [name, code] of Object.entries(bundles)) {
      this.bundles.set(
        name,
        await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))),
      );
    }
    if (newLanguage) {
      this.language = newLanguage;
      takeUp(newLanguage);
      Object.assign(document.documentElement, {
        lang: language.code,
        dir: language.is_right_to_left ? "rtl" : "ltr",
      });
      for (const { model } of this.shown.values()) model.set("_language", newLanguage);
    }
    for (const [channel, state] of Object.entries(states))
      this.shown.get(channel)?.model.set("_state", state);
    if (reply) this.shown.get(reply[0])?.model.hear(reply[1]);
    if (!screens) return;
    for (const [channel, { remove }] of this.shown) {
      if (screens.every(([each]) => each !== channel)) remove();
    }
    for (const [at, [channel, bundle, traits]] of screens.entries()) {
      const own = screens.length - watched;
      const [parent, place] = at < own ? [this.main, at] : [this.watched, at - own];
      const given = { ...traits, _state: states[channel], _language: this.language, watched: this.watched };
      const { el } = this.shown.get(channel) ?? this.mount(parent, channel, bundle, given);
      el.hidden = !!covered && at > 0;
      if (parent.children[place] !== el) parent.insertBefore(el, parent.children[place] ?? null);
    }
  }

  private mount(parent: HTMLElement, channel: string, bundle: string, traits: Record<string, unknown>) {
    const el = parent.appendChild(document.createElement("div"));
    const model = new StandIn(traits, (text, files) => this.post(channel, text, files));
    const stop = this.bundles.get(bundle)?.default.render({ model, el });
    const remove = () => {
      stop?.();
      el.remove();
      this.shown.delete(channel);
    };
    this.shown.set(channel, { model, el, remove });
    return { el };
  }
}

function inBase64(file: ArrayBuffer): string {
  const bytes = new Uint8Array(file);
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192)
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}
