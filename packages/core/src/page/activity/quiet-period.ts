/** With no change, scroll or input for this long, no script is animating the page. */
const STILL_MS = 100;
const FRAME_MS = 17;

/** Tells whether nothing has disturbed it for a while. */
export class QuietPeriod {
  #disturbedAt = 0;
  /** Whether a whole frame has passed since then. Time alone also passes in a stall. */
  #drawn = true;
  #frameAt = 0;

  constructor() {
    this.disturb();
  }

  /** Whether it was disturbed a moment ago, and a frame has come since. */
  get justBegan(): boolean {
    return this.#frameAt > this.#disturbedAt && performance.now() - this.#disturbedAt < FRAME_MS;
  }

  get lasts(): boolean {
    return this.#drawn && performance.now() - this.#disturbedAt > STILL_MS;
  }

  disturb(): void {
    this.#disturbedAt = performance.now();
    if (this.#drawn) this.#awaitFrame();
    this.#drawn = false;
  }

  #awaitFrame(): void {
    const since = this.#disturbedAt;
    requestAnimationFrame(() => {
      this.#frameAt = performance.now();
      this.#drawn = since === this.#disturbedAt;
      if (!this.#drawn) this.#awaitFrame();
    });
  }
}
