type Listener = (...given: unknown[]) => void;

/** As much of a Jupyter widget's model as the bundles use. */
export class StandIn {
  private readonly listeners = new Map<string, Set<Listener>>();
  /** Tells link.ts that no request is lost with the connection. */
  readonly sendsAgain = true;

  constructor(
    private readonly traits: Record<string, unknown>,
    private readonly post: (text: string, files: ArrayBuffer[]) => void,
  ) {}

  get(name: string): unknown {
    return this.traits[name];
  }

  set(name: string, value: unknown): void {
    if (this.traits[name] === value) return;
    this.traits[name] = value;
    this.tell(`change:${name}`);
  }

  save_changes(): void {}

  on(event: string, listener: Listener): void {
    this.listeners.set(event, (this.listeners.get(event) ?? new Set()).add(listener));
  }

  off(event: string, listener: Listener): void {
    this.listeners.get(event)?.delete(listener);
  }

  send(text: string, _: unknown, files: ArrayBuffer[] = []): void {
    this.post(text, files);
  }

  hear(reply: string): void {
    this.tell("msg:custom", reply);
  }

  tell(event: string, ...given: unknown[]): void {
    for (const listener of this.listeners.get(event) ?? []) listener(...given);
  }
}
