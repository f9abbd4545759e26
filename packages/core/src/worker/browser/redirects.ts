import type { Progress } from "../kernel/progress.ts";
import { quote } from "../kernel/quote.ts";

/** A document that sends its frame on within this time was no place to stay. */
const STAY_MS = 1_000;
/** A sign-in takes a few hops, and seldom passes one address three times. */
const VISITS = 3;
const MAX_HOPS = 20;
/** How long one operation puts up with a loop. */
const PATIENCE_MS = 2_000;
const SHOWN_ADDRESSES = 4;

function withoutQuery(url: string): string {
  return url.replace(/[?#].*/s, "");
}

/** The documents in a row that each sent a frame straight on, by a script or a refresh. */
export class Redirects {
  #hops: { url: string; at: number }[] = [];
  #current = { url: "", at: 0, leaving: false };
  #reported = false;
  readonly #waitingSince = new WeakMap<Progress, number>();

  arrived(url: string): void {
    if (!this.#current.leaving) {
      this.forget();
      this.#reported = false;
    }
    this.#current = { url, at: Date.now(), leaving: false };
  }

  /** The document has asked for another. */
  leaving(): void {
    const { url, at, leaving } = this.#current;
    if (leaving || Date.now() - at > STAY_MS) return;
    this.#current.leaving = true;
    this.#hops = [...this.#hops.slice(1 - MAX_HOPS), { url, at: Date.now() }];
  }

  forget(): void {
    this.#hops = [];
  }

  get #settled(): boolean {
    return !this.#current.leaving && Date.now() - this.#current.at > STAY_MS;
  }

  /** Whether a loop that the model was told to leave still goes on. */
  get inReportedLoop(): boolean {
    return this.#reported && !this.#settled;
  }

  /** Words for the model, if the frame has been going round in circles since then. */
  reportLoop(since = 0): string | undefined {
    if (this.#settled) return undefined;
    const hops = this.#hops.filter(({ at }) => at >= since);
    const places = [...Map.groupBy(hops, ({ url }) => withoutQuery(url))];
    if (hops.length < MAX_HOPS && places.every(([, { length }]) => length < VISITS))
      return undefined;
    this.#reported = true;
    const [first, ...others] = places.slice(0, SHOWN_ADDRESSES).map(([url]) => quote(url));
    const where = others.length > 0 ? `between ${[first, ...others].join(" and ")}` : `to ${first}`;
    return `The page keeps redirecting ${where}. Go to another address, or clear the site's cookies.`;
  }

  /**
   * Throws if a loop has gone on for all of a long wait. Only hops during this one operation
   * count, because many quick clicks on scripted links look the same.
   */
  check(progress: Progress): void {
    const since = this.#waitingSince.get(progress) ?? Date.now();
    this.#waitingSince.set(progress, since);
    const loop = Date.now() - since > PATIENCE_MS && this.reportLoop(since);
    if (loop) throw new Error(loop);
  }
}
