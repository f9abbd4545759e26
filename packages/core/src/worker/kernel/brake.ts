/**
 * Holds one operation still. While it is on, nothing that the operation awaits through its `Progress`
 * settles, so it sends no further command.
 */
export class Brake {
  #on: PromiseWithResolvers<void> | undefined;
  #rests = 0;
  #onRest: (() => void) | undefined;

  /** While it is on, settles once it is released. */
  get released(): Promise<void> | undefined {
    return this.#on?.promise;
  }

  /** The operation is between two attempts, or waits for a person. It will look at the page afresh. */
  get resting(): boolean {
    return this.#rests > 0;
  }

  /** Counts as resting until `wait` settles. */
  rest<T>(wait: Promise<T>): Promise<T> {
    this.#rests += 1;
    this.#onRest?.();
    return wait.finally(() => (this.#rests -= 1));
  }

  /** Goes on as soon as the operation rests, or after `graceMs` wherever it is by then. */
  async apply(graceMs: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const timer = setTimeout(() => this.#onRest?.(), graceMs);
    this.#onRest = () => {
      clearTimeout(timer);
      this.#onRest = undefined;
      this.#on ??= Promise.withResolvers();
      resolve();
    };
    if (this.resting || graceMs === 0) this.#onRest();
    await promise;
  }

  /** It also ends an `apply` that is still waiting. */
  release(): void {
    this.#onRest?.();
    this.#on?.resolve();
    this.#on = undefined;
  }
}
