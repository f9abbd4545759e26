import { untilAborted } from "../waits.ts";

/** A fixed number of places, handed out in order of arrival. */
export class Semaphore {
  #free: number;
  readonly #waiting = new Set<() => void>();

  constructor(count: number) {
    this.#free = count;
  }

  get free(): number {
    return this.#free;
  }

  /** Whether anyone is waiting for a place. */
  get wanted(): boolean {
    return this.#waiting.size > 0;
  }

  /** Throws the signal's reason if it aborts before there is a place. */
  async take(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (this.#free > 0) {
      this.#free--;
      return;
    }
    const turn = Promise.withResolvers<void>();
    this.#waiting.add(turn.resolve);
    try {
      await untilAborted(turn.promise, signal);
    } catch (error) {
      // The place may have been handed over in the same instant.
      if (!this.#waiting.delete(turn.resolve)) this.give();
      throw error;
    }
  }

  give(): void {
    const [next] = this.#waiting;
    if (!next) {
      this.#free++;
      return;
    }
    this.#waiting.delete(next);
    next();
  }
}
