// Keeps one socket open to the server, notices when it has died, and finds out why.

/** Why there is no socket. Only "dropped" is expected to mend itself in a moment. */
export type Trouble = "dropped" | "away" | "stopped" | "notOpen" | "ended" | "elsewhere";

interface Listener {
  opened(): void;
  heard(frame: string): void;
  troubled(trouble: Trouble): void;
  /** Whether a request is waiting for its answer. */
  waiting(): boolean;
}

// Time is counted in ticks, so that none of a device's sleep is taken for the server's silence.
const TICK_MS = 1000;
const TICKS = { beforeABeat: 10, forAReply: 3, atMostForAReply: 60, toConnect: 10 };
const AWAY_MS = 15_000;
const RETRY_MS = [300, 1000, 1000, 2000, 2000, 4000];
// The page does not come back after these. See live/clients.py.
const BY_CODE: Record<number, Trouble> = { 4000: "ended", 4001: "elsewhere" };
const NOT_FOUND = 404;
const SERVER_STOPPED = 424; // JupyterHub, and so Binder, answers this for a server that is not running.

export class Wire {
  trouble: Trouble | null = null;
  private socket: WebSocket | null = null;
  private failures = 0;
  private lostAt = 0;
  private tickedAt = Date.now();
  private silentTicks = 0;
  /** How many more ticks the socket has to show that it is alive, if it has been asked to. */
  private ticksLeft: number | null = null;
  private patience = TICKS.forAReply;

  constructor(private readonly listener: Listener) {
    this.connect();
    setInterval(() => this.tick(), TICK_MS);
    for (const event of ["visibilitychange", "pageshow", "online", "offline"])
      addEventListener(event, () => this.probe());
  }

  private get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  /** Does nothing while there is no socket. */
  send(message: string): void {
    if (this.isOpen) this.socket?.send(message);
  }

  private connect(): void {
    const address = `${location.origin.replace("http", "ws")}${location.pathname}/socket${location.search}`;
    this.ticksLeft = TICKS.toConnect;
    this.socket = new WebSocket(address);
    this.socket.onopen = () => this.listener.opened();
    this.socket.onclose = ({ code }) => this.lost(code);
    this.socket.onmessage = ({ data }) => {
      [this.trouble, this.ticksLeft, this.silentTicks, this.failures] = [null, null, 0, 0];
      if (!this.listener.waiting()) this.patience = TICKS.forAReply;
      this.listener.heard(data);
    };
  }

  private tick(): void {
    const slept = Date.now() - this.tickedAt > 3 * TICK_MS;
    this.tickedAt = Date.now();
    if (this.trouble === "dropped" && Date.now() - this.lostAt > AWAY_MS) this.report("away");
    if (this.ticksLeft === null) {
      if (++this.silentTicks >= TICKS.beforeABeat || slept || this.listener.waiting()) this.probe();
    } else if (--this.ticksLeft <= 0) {
      // A big file on a slow network holds up the reply too, so each try is given longer.
      if (this.listener.waiting()) this.patience = Math.min(2 * this.patience, TICKS.atMostForAReply);
      this.lost(0);
    }
  }

  /** A dead socket can look open for minutes, so it is asked for a sign of life. */
  private probe(): void {
    if (!this.isOpen || this.ticksLeft !== null) return;
    this.ticksLeft = this.patience;
    this.send('{"type":"beat"}');
  }

  private lost(code: number): void {
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    [this.socket, this.ticksLeft] = [null, null];
    const final = BY_CODE[code];
    if (!this.trouble) this.lostAt = Date.now();
    this.report(final ?? this.trouble ?? "dropped");
    if (final) return;
    if (this.failures > 0) this.askWhy();
    setTimeout(() => this.connect(), RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
  }

  /** A socket that is refused does not say why, but the page's own address does. */
  private async askWhy(): Promise<void> {
    const reply = await fetch(location.href).catch(() => null);
    if (!this.failures || this.trouble === "ended" || this.trouble === "elsewhere") return;
    if (reply?.status === SERVER_STOPPED) this.report("stopped");
    else if (reply?.status === NOT_FOUND && !reply.redirected) this.report("notOpen");
  }

  private report(trouble: Trouble): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.listener.troubled(trouble);
  }
}
