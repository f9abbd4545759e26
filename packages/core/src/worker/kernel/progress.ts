import { Countdowns } from "../../protocol/countdowns.ts";
import type { Brake } from "./brake.ts";
import { debug } from "./debug.ts";
import { CallError, ignore, TimeoutError } from "./errors.ts";

const RETRY_DELAYS_MS = [0, 10, 20, 50, 50, 100];
const LOG_LINES = 24;

export function timeoutOf(ms: number): () => Error {
  return () => new TimeoutError(`Timeout ${ms}ms exceeded.`);
}

/**
 * The deadline, abort state and log of a call, or of one operation in it. Code that awaits only
 * through `race` sends no further command once its progress has stopped.
 */
export class Progress {
  readonly #waiters = new Set<(reason: Error) => void>();
  readonly #log = new Map<string, number>();
  #reason: Error | undefined;
  /** Shared by a call and all of its operations. */
  readonly #countdowns: Countdowns;
  readonly #parent: Progress | undefined;
  #timedOut: () => Error;
  #ownEnd = Infinity;
  #cancelTimer: (() => void) | undefined;
  /** The first line of the log. It is a function, because only a failure needs it. */
  subject: (() => string) | undefined;
  /** Holds this, and all of its operations, while a person has the browser. */
  brake: Brake | undefined;

  /** With `ms` at 0 there is no deadline but the parent's. */
  constructor(ms: number, timedOut: () => Error, parent?: Progress) {
    this.#countdowns = parent ? parent.#countdowns : new Countdowns();
    this.#parent = parent;
    this.#timedOut = timedOut;
    this.#endIn(ms || Infinity);
    this.onStop(() => this.#cancelTimer?.());
    if (parent) this.onStop(parent.onStop((reason) => this.stop(reason)));
  }

  get #endsAt(): number {
    return Math.min(this.#ownEnd, this.#parent ? this.#parent.#endsAt : Infinity);
  }

  get #brake(): Brake | undefined {
    return this.brake ?? (this.#parent && this.#parent.#brake);
  }

  #endIn(ms: number): void {
    this.#cancelTimer?.();
    this.#ownEnd = this.#countdowns.now() + ms;
    if (ms === Infinity || this.stopped) return;
    this.#cancelTimer = this.#countdowns.after(ms, () => this.stop(this.#timedOut()));
  }

  /** Starts its time anew. */
  renew(ms: number, timedOut = this.#timedOut): void {
    this.#timedOut = timedOut;
    this.#endIn(ms || Infinity);
  }

  /** As `Date.now()` counts. A pause moves it. */
  get deadline(): number {
    return Date.now() + this.#endsAt - this.#countdowns.now();
  }

  /** Like `race`, but no deadline of the call runs meanwhile, and no brake holds it back. */
  pausedFor<T>(promise: Promise<T>): Promise<T> {
    this.#countdowns.pause();
    return this.#race(promise, false).finally(() => this.#countdowns.resume());
  }

  /** Like `race`, but only the call's own deadline runs meanwhile. Moving a file is no wait for an element. */
  untimed<T>(promise: Promise<T>): Promise<T> {
    if (!this.#parent) return this.race(promise);
    const left = this.#ownEnd - this.#countdowns.now();
    this.#endIn(Infinity);
    return this.race(this.#parent.untimed(promise)).finally(() => {
      if (left < Infinity) this.#endIn(left);
    });
  }

  /** One operation of this call. Whoever makes it must `end` it. */
  child(ms: number): Progress {
    return new Progress(ms, timeoutOf(ms), this);
  }

  /** Runs `task` as one operation. Its error gets the call log. */
  async within<T>(ms: number, task: (progress: Progress) => Promise<T>): Promise<T> {
    const child = this.child(ms);
    try {
      child.check();
      return await child.race(task(child));
    } catch (error) {
      // An error with a code of its own, or one that stopped the whole call, stays as it is.
      const plain =
        error instanceof Error && !(error instanceof CallError) && error !== this.#reason;
      if (plain) error.message = error.message.trimEnd() + child.callLog;
      throw error;
    } finally {
      child.end();
    }
  }

  get stopped(): boolean {
    return this.#reason !== undefined;
  }

  stop(reason: Error): void {
    if (this.#reason) return;
    this.#reason = reason;
    for (const waiter of this.#waiters) waiter(reason);
    this.#waiters.clear();
  }

  end(): void {
    this.stop(new Error("The operation has ended."));
  }

  /** Calls `listener` when this stops or ends. Returns the function that undoes that. */
  onStop(listener: (reason: Error) => void): () => void {
    if (this.#reason) listener(this.#reason);
    else this.#waiters.add(listener);
    return () => void this.#waiters.delete(listener);
  }

  check(): void {
    if (this.#reason) throw this.#reason;
  }

  /** For the failure of a step that the work can do without. It still throws if this has stopped. */
  tolerate(error: unknown): undefined {
    this.check();
    return ignore(error);
  }

  race<T>(promise: Promise<T>): Promise<T> {
    return this.#race(promise, true);
  }

  /** Marks a wait after which the page is looked at afresh, and which a takeover so cannot spoil. */
  resting<T>(wait: Promise<T>): Promise<T> {
    return this.#brake?.rest(wait) ?? wait;
  }

  #race<T>(promise: Promise<T>, brakes: boolean): Promise<T> {
    return new Promise((resolve, reject) => {
      const inTurn = (settle: () => void): Promise<void> | void =>
        (brakes ? this.#brake?.released : undefined)?.then(settle) ?? settle();
      promise
        .then(
          (value) => inTurn(() => resolve(value)),
          (error: Error) => inTurn(() => reject(error)),
        )
        .finally(this.onStop(reject))
        .catch(reject);
    });
  }

  sleep(ms: number): Promise<void> {
    let timer: number | undefined;
    const slept = new Promise<void>((resolve) => (timer = setTimeout(resolve, ms)));
    return this.race(slept).finally(() => clearTimeout(timer));
  }

  /** Repeats `attempt`, with growing pauses, until it gives something other than `undefined`. */
  async retry<T>(attempt: (count: number) => Promise<T | undefined>): Promise<T> {
    for (let count = 0; ; count++) {
      this.check();
      const result = await attempt(count);
      if (result !== undefined) return result;
      await this.resting(this.sleep(RETRY_DELAYS_MS[count] ?? 100));
    }
  }

  /** A repeated line is counted and moves to the end, so the last line is the last obstacle. */
  log(line: string): void {
    const count = this.#log.get(line) ?? 0;
    if (count === 0) debug("step", line);
    this.#log.delete(line);
    this.#log.set(line, count + 1);
    const [, second] = this.#log.keys();
    if (this.#log.size > LOG_LINES && second) this.#log.delete(second);
  }

  /** The log, ready to follow a message. */
  get callLog(): string {
    const lines = [...this.#log].map(([line, count]) => (count > 1 ? `${count} × ${line}` : line));
    if (this.subject) lines.unshift(this.subject());
    return lines.length > 0 ? `\nCall log:\n  - ${lines.join("\n  - ")}` : "";
  }
}
