import { untilAborted } from "../waits.ts";

/** Runs tasks one at a time, in order of arrival. */
export class Queue {
  /** The first is running. */
  readonly #turns = new Set<() => void>();

  get idle(): boolean {
    return this.#turns.size === 0;
  }

  /** A task whose signal aborts while it waits leaves at once, and never starts. */
  async run<T>(signal: AbortSignal, task: () => Promise<T>): Promise<T> {
    const turn = Promise.withResolvers<void>();
    this.#turns.add(turn.resolve);
    this.#startFirst();
    try {
      await untilAborted(turn.promise, signal);
      signal.throwIfAborted();
      return await task();
    } finally {
      this.#turns.delete(turn.resolve);
      this.#startFirst();
    }
  }

  #startFirst(): void {
    this.#turns.values().next().value?.();
  }
}
