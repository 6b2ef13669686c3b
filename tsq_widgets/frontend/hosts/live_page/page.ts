// The page of a live class: it keeps one socket open, and draws the screens that come over it. See live/frames.py.

import { StandIn } from "./StandIn";
import { device, seat } from "./seat";
import { words } from "./words";

interface Frame {
  screens?: [channel: string, bundle: string, traits: object][];
  bundles?: Record<string, string>;
  covered?: boolean;
  states?: Record<string, string>;
  reply?: [channel: string, text: string];
}
type Bundle = { default: { render(given: { model: StandIn; el: HTMLElement }): () => void } };

const BEAT_MS = 10_000;
const RETRY_MS = [300, 1000, 2000, 4000];
const NOT_FOUND = 404;
const MOST_BYTES = 1_000_000; // in a pupil's message. See live/routes.py

export class Page {
  private readonly device = device();
  private readonly bundles = new Map<string, Bundle>();
  private readonly shown = new Map<string, { model: StandIn; el: HTMLElement; remove(): void }>();
  private socket: WebSocket | null = null;
  private drawing: Promise<void> = Promise.resolve();
  private failures = 0;
  private beats = 0;

  constructor(
    private readonly main: HTMLElement,
    private readonly notice: HTMLElement,
  ) {
    if (location.search === "?leave") seat.handle = null;
    // Jupyter has set its cookie by now, and the address may be on a projector.
    const here = new URL(location.href);
    for (const name of ["leave", "token"]) here.searchParams.delete(name);
    history.replaceState(null, "", here);
    this.connect();
    setInterval(() => this.beat(), BEAT_MS);
  }

  private connect(): void {
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}${location.pathname}/socket${location.search}`,
    );
    socket.onopen = () => {
      [this.socket, this.beats] = [socket, 0];
      const hello = {
        type: "hello",
        device: this.device,
        seat: seat.handle,
        bundles: [...this.bundles.keys()],
      };
      socket.send(JSON.stringify(hello));
    };
    socket.onmessage = ({ data }) => {
      [this.beats, this.failures] = [0, 0];
      this.say("");
      this.drawing = this.drawing.then(() => this.draw(JSON.parse(data))).catch(reportError);
    };
    socket.onclose = ({ code }) => this.lost(code);
  }

  /** A dropped connection can look open for minutes. */
  private beat(): void {
    if (!this.socket) return;
    if (this.beats++ < 2) {
      this.socket.send('{"type":"beat"}');
      return;
    }
    Object.assign(this.socket, { onclose: null, onmessage: null }).close();
    this.lost(0);
  }

  private async lost(code: number): Promise<void> {
    this.socket = null;
    for (const { model } of this.shown.values()) model.giveUp();
    const ended = this.failures > 0 && (await fetch(location.href).catch(() => null))?.status === NOT_FOUND;
    const last = words.closed[ended ? 4000 : code];
    this.say(last ?? words.reconnecting);
    if (last) this.main.remove();
    else setTimeout(() => this.connect(), RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
  }

  private say(message: string): void {
    Object.assign(this.notice, { textContent: message, hidden: !message });
  }

  private post(channel: string, text: string, files: ArrayBuffer[]): void {
    const message = JSON.stringify({ type: "send", channel, text, files: files.map(inBase64) });
    if (message.length > MOST_BYTES && !location.pathname.endsWith("/teacher")) this.say(words.tooBig);
    else if (this.socket) {
      this.socket.send(message);
      return;
    }
    throw new Error("It was not sent");
  }

  private async draw({ screens, bundles = {}, covered, states = {}, reply }: Frame): Promise<void> {
    for (const [name, code] of Object.entries(bundles)) {
      this.bundles.set(
        name,
        await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))),
      );
    }
    for (const [channel, state] of Object.entries(states))
      this.shown.get(channel)?.model.set("_state", state);
    if (reply) this.shown.get(reply[0])?.model.hear(reply[1]);
    if (!screens) return;
    for (const [channel, { remove }] of this.shown) {
      if (screens.every(([each]) => each !== channel)) remove();
    }
    for (const [at, [channel, bundle, traits]] of screens.entries()) {
      const { el } =
        this.shown.get(channel) ?? this.mount(channel, bundle, { ...traits, _state: states[channel] });
      el.hidden = !!covered && at > 0;
      if (this.main.children[at] !== el) this.main.insertBefore(el, this.main.children[at] ?? null);
    }
  }

  private mount(channel: string, bundle: string, traits: Record<string, unknown>) {
    const el = this.main.appendChild(document.createElement("div"));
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
