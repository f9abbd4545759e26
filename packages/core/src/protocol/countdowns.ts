/** The longest delay that a timer can hold. */
const MAX_TIMER_MS = 2 ** 31 - 1;

interface Countdown {
  at: number;
  fire(): void;
  timer?: ReturnType<typeof setTimeout>;
}

/** Timers that stand still together, as a call's deadlines do while a person thinks. */
export class Countdowns {
  readonly #running = new Set<Countdown>();
  #pauses = 0;
  #pausedAt = 0;
  /** How long all past pauses have lasted. */
  #pausedMs = 0;

  /** Like `Date.now()`, but it leaves out the pauses. */
  now(): number {
    return (this.#pauses > 0 ? this.#pausedAt : Date.now()) - this.#pausedMs;
  }

  /** Returns the function that cancels it. */
  after(ms: number, fire: () => void): () => void {
    const countdown: Countdown = { at: this.now() + ms, fire };
    this.#running.add(countdown);
    if (this.#pauses === 0) this.#arm(countdown);
    return () => {
      clearTimeout(countdown.timer);
      this.#running.delete(countdown);
    };
  }

  pause(): void {
    if (this.#pauses++ > 0) return;
    this.#pausedAt = Date.now();
    for (const { timer } of this.#running) clearTimeout(timer);
  }

  resume(): void {
    if (--this.#pauses > 0) return;
    this.#pausedMs += Date.now() - this.#pausedAt;
    for (const countdown of this.#running) this.#arm(countdown);
  }

  #arm(countdown: Countdown): void {
    const expire = (): void => {
      this.#running.delete(countdown);
      countdown.fire();
    };
    countdown.timer = setTimeout(expire, Math.min(countdown.at - this.now(), MAX_TIMER_MS));
  }
}
