import type { WatchReply, ScreenFrame, StepRecord, ViewOrder } from "../../protocol/person.ts";
import { sleep, untilAborted } from "../waits.ts";
import { nextSerial } from "./serial.ts";

/** Each look is a batch, which the worker handles on the same thread as the agent's steps. */
const LOOK_MS = 70;
const RETRY_MS = 3_000;

export interface Wish {
  frames: boolean;
  /** False for a page that is hidden, which nobody is looking at. */
  attended: boolean;
}

/** The latest of what the worker sees. It is asked only while somebody waits for news. */
export class Feed {
  readonly #send: (order: ViewOrder) => Promise<unknown>;
  readonly #changed: () => void;
  readonly #stopping = new AbortController();
  readonly #wanted = new Set<Wish>();
  #pumping: Promise<void> | undefined;
  #seen = 0;
  update: Pick<WatchReply, "tabs" | "dialog"> = { tabs: [] };
  steps: StepRecord[] = [];
  frame: ScreenFrame | undefined;
  frameSerial = 0;
  looks = 0;
  /** Why the last look failed. */
  error: Error | undefined;

  constructor(send: (order: ViewOrder) => Promise<unknown>, changed: () => void) {
    this.#send = send;
    this.#changed = changed;
  }

  get active(): boolean {
    return this.#pumping !== undefined;
  }

  get attended(): boolean {
    return [...this.#wanted].some((wish) => wish.attended);
  }

  /** Gives the count of `looks` at which all of this is up to date. */
  hurry(): number {
    // The next look must not wait for a change.
    this.#seen = 0;
    return this.looks + 1;
  }

  /** Returns the function that ends the wish. */
  want(given: Wish): () => void {
    const wish = { ...given };
    this.#wanted.add(wish);
    if (!this.#stopping.signal.aborted) this.#pumping ??= this.#pump();
    return () => void this.#wanted.delete(wish);
  }

  /** A look that was still open when the browser closed would be taken for a lost session. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#pumping;
  }

  async #pump(): Promise<void> {
    const { signal } = this.#stopping;
    while (this.#wanted.size > 0 && !signal.aborted) {
      const rested = sleep(LOOK_MS);
      await this.#look();
      this.looks += 1;
      this.#changed();
      await Promise.allSettled([untilAborted(this.error ? sleep(RETRY_MS) : rested, signal)]);
    }
    this.#pumping = undefined;
  }

  async #look(): Promise<void> {
    const frames = [...this.#wanted].some((wish) => wish.frames);
    try {
      const update = (await this.#send({ do: "watch", seen: this.#seen, frames })) as WatchReply;
      this.#seen = update.version;
      this.update = { tabs: update.tabs, dialog: update.dialog };
      this.steps = update.steps ?? this.steps;
      this.error = undefined;
      const { frame } = update;
      if (!frame || (frame.data === this.frame?.data && frame.tab === this.frame.tab)) return;
      this.frame = frame;
      this.frameSerial = nextSerial();
    } catch (error) {
      this.error = error as Error;
    }
  }
}
