import { limits } from "../../contract/limits.ts";
import { debug } from "../debug.ts";
import { ignore } from "../waits.ts";
import type { SdkSocket } from "./stagehand-internals.ts";

const BUSY_TICK_MS = 1_000;
const IDLE_TICK_MS = 5_000;
/** A worker that was stopped and started again gives another number. */
const LIFE = `globalThis[Symbol.for("stagehand-facade.life")] ??= Math.random()`;

export interface LivenessOptions {
  /** Whether to look between requests too. Silence is no evidence then, since nobody is waiting. */
  whenIdle: boolean;
  /** Called once. `error` is that of the look that failed, if one did. */
  onDead(error?: unknown): void;
}

/**
 * Tells a dead worker from one that is paused or starved. It asks over the SDK's socket and not
 * with a batch, which would need a tab and would leave a span in the user's telemetry. Silence is
 * counted in ticks, so that a host that was itself held up blames nobody.
 */
export class Liveness {
  readonly #socket: SdkSocket;
  readonly #options: LivenessOptions;
  #timer: NodeJS.Timeout | undefined;
  #waiting = 0;
  /** Since the worker last answered: the ticks, and how often the browser has answered. */
  #silence = { ticks: 0, browserAnswers: 0 };
  #mostTicks: number = limits.silentBrowserSeconds;
  #looking = false;
  #askingBrowser = false;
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
    if (this.#waiting++ === 0) this.#schedule();
    try {
      const result = await work;
      this.#silence = { ticks: 0, browserAnswers: 0 };
      return result;
    } finally {
      if (--this.#waiting === 0) this.#schedule();
    }
  }

  /** For when a silence is no pause, or nobody can wait for its end. */
  hurry(): void {
    this.#mostTicks = limits.silentAtCloseSeconds;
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
    const silence = this.#silence;
    if (++silence.ticks === 4) debug("browser", "the worker has not answered for some seconds");
    if (silence.ticks >= this.#mostTicks || silence.browserAnswers >= limits.silentWorkerSeconds)
      return this.#end();
    if (this.#askingBrowser) return;
    this.#askingBrowser = true;
    void this.#socket
      .sendCommand("Browser.getVersion")
      .then(() => silence.browserAnswers++, ignore)
      .finally(() => (this.#askingBrowser = false));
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
    this.#silence = { ticks: 0, browserAnswers: 0 };
  }

  #end(error?: unknown): void {
    if (this.#stopped) return;
    this.stop();
    this.#options.onDead(error);
  }
}
