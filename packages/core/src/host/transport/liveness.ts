import { debug } from "../debug.ts";
import { ignore } from "../waits.ts";
import type { SdkSocket } from "./stagehand-internals.ts";

const BUSY_TICK_MS = 1_000;
const IDLE_TICK_MS = 5_000;
/** Silence is counted in ticks, so that a host that was itself held up blames nobody. */
const SILENT_TICKS = 8;
/** When a distant browser is silent too, the fault may be the network's, and may pass. */
const SILENT_LINK_TICKS = 30;
/** A worker may be too busy to answer while it passes on what it was sent, such as an upload. */
const CHARS_PER_TICK = 4_000_000;
/** A worker that was stopped and started again gives another number. */
const LIFE = `globalThis[Symbol.for("stagehand-facade.life")] ??= Math.random()`;

export interface LivenessOptions {
  /** Whether the browser is on another machine. */
  distant: boolean;
  /** Whether to look between requests too. Silence is no evidence then, since nobody is waiting. */
  whenIdle: boolean;
  /** Called once. `error` is that of the look that failed, if one did. */
  onDead(error?: unknown): void;
}

/**
 * Notices a dead worker long before a request's deadline would. It asks over the SDK's socket and
 * not with a batch, which would need a tab and would leave a span in the user's telemetry.
 */
export class Liveness {
  readonly #socket: SdkSocket;
  readonly #options: LivenessOptions;
  #timer: NodeJS.Timeout | undefined;
  #waiting = 0;
  #silentTicks = 0;
  #sentChars = 0;
  #looking = false;
  #browserAnswers = false;
  #life: unknown;
  #stopped = false;

  constructor(socket: SdkSocket, options: LivenessOptions) {
    this.#socket = socket;
    this.#options = options;
    void this.#look();
    this.#schedule();
  }

  /** Watches the worker for as long as something waits for it. */
  async during<T>(work: Promise<T>): Promise<T> {
    if (this.#waiting++ === 0) {
      this.#silentTicks = 0;
      this.#schedule();
    }
    try {
      const result = await work;
      this.#silentTicks = 0;
      return result;
    } finally {
      if (--this.#waiting === 0) this.#schedule();
    }
  }

  /** Counts what the worker has been sent for one call, of which `first` is the start. */
  sent(chars: number, first: boolean): void {
    this.#sentChars = chars + (first ? 0 : this.#sentChars);
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (this.#stopped || (this.#waiting === 0 && !this.#options.whenIdle)) return;
    this.#timer = setTimeout(
      () => this.#tick(),
      this.#waiting > 0 ? BUSY_TICK_MS : IDLE_TICK_MS,
    ).unref();
  }

  #tick(): void {
    this.#schedule();
    if (!this.#looking) return void this.#look();
    if (this.#waiting === 0) return;
    if (++this.#silentTicks === SILENT_TICKS / 2) {
      debug("browser", "the worker has not answered for some seconds");
      this.#browserAnswers = false;
      this.#socket
        .sendCommand("Browser.getVersion")
        .then(() => (this.#browserAnswers = true), ignore);
    }
    const patient = this.#options.distant && !this.#browserAnswers;
    const ticks = this.#silentTicks - Math.floor(this.#sentChars / CHARS_PER_TICK);
    if ((ticks === SILENT_TICKS && !patient) || ticks >= SILENT_LINK_TICKS) this.#end();
  }

  async #look(): Promise<void> {
    this.#looking = true;
    try {
      const params = { expression: LIFE, returnByValue: true };
      const reply = await this.#socket.sendCommand(
        "Runtime.evaluate",
        params,
        this.#socket.sessionId,
      );
      const life = (reply as { result?: { value?: unknown } }).result?.value;
      if ((this.#life ??= life) !== life) this.#end();
    } catch (error) {
      this.#end(error);
    }
    this.#looking = false;
    this.#silentTicks = 0;
  }

  #end(error?: unknown): void {
    if (this.#stopped) return;
    this.stop();
    this.#options.onDead(error);
  }
}
