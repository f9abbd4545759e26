import { describeStep } from "../../contract/steps.ts";
import type { Step } from "../../protocol/steps.ts";
import type { PersonInput, ViewOrder, ViewState, ViewUpdate } from "../../protocol/person.ts";
import { ignore, onAbort, untilAborted } from "../waits.ts";
import { Feed, type Wish } from "./feed.ts";
import { nextSerial } from "./serial.ts";
import type { ScreenUpdate, Verdict } from "./types.ts";

/** A hook that answers by itself is done by then, and its question never flashes up. */
const SHOW_QUESTION_MS = 150;

/** An error's own message is written for a model, or for a developer. */
const NO_PICTURE = "The browser does not answer, or could not be started.";

/** What stands between the agent and the people who watch it: who has control, and what they are asked. */
export class LiveViewSession {
  readonly #send: (order: ViewOrder) => Promise<unknown>;
  readonly #feed: Feed;
  readonly #listeners = new Set<() => void>();
  #shown = { number: 0, json: "" };
  #question:
    | { shown: NonNullable<ViewState["question"]>; answer(given: Verdict): void }
    | undefined;
  #requests: { text: string; settle: (done: Verdict) => void }[] = [];
  #control: Promise<unknown> = Promise.resolve();
  /** A capture may run while another call waits. */
  #calls = 0;
  #ended: { problem?: string } | undefined;
  held = false;
  onHandedBack: (() => void) | undefined;
  /** Called at least once a second while somebody watches. */
  onWatched: (() => void) | undefined;

  constructor(send: (order: ViewOrder) => Promise<unknown>) {
    this.#send = send;
    this.#feed = new Feed(send, () => {
      if (this.attended) this.onWatched?.();
      this.#changed();
    });
  }

  get ended(): boolean {
    return this.#ended !== undefined;
  }

  /** Whether a look at the worker may be open. */
  get watched(): boolean {
    return this.#feed.active;
  }

  /** Whether somebody is waiting to see what happens. */
  get attended(): boolean {
    return this.#feed.attended;
  }

  get state(): ViewState {
    const { update, steps, error } = this.#feed;
    if (this.#ended) return { phase: "ended", tabs: update.tabs, steps, ...this.#ended };
    const question = this.#question?.shown;
    const request = this.#requests.at(-1)?.text;
    let phase: ViewState["phase"] = this.#calls > 0 ? "working" : "idle";
    if (question || request !== undefined) phase = "waiting";
    if (this.held) phase = "yours";
    return { phase, ...update, steps, question, request, problem: error && NO_PICTURE };
  }

  /** A call begins or ends. */
  setBusy(busy: boolean): void {
    this.#calls += busy ? 1 : -1;
    this.#changed();
  }

  /** Waits for whatever is newer than `seen`. A watcher that comes late misses frames, and costs nothing. */
  async next(seen: ViewUpdate["seen"], wish: Wish, signal: AbortSignal): Promise<ViewUpdate> {
    const feed = this.#feed;
    const unwant = feed.want(wish);
    try {
      for (;;) {
        const { state } = this;
        const json = JSON.stringify(state);
        if (json !== this.#shown.json) this.#shown = { number: nextSerial(), json };
        const now = {
          state: this.#shown.number,
          frame: wish.frames ? feed.frameSerial : seen.frame,
        };
        const update = {
          ...(now.state !== seen.state && { state }),
          ...(now.frame !== seen.frame && { frame: feed.frame }),
        };
        if (update.state || update.frame || this.#ended || signal.aborted)
          return { seen: now, ...update };
        await this.#nextChange(signal);
      }
    } finally {
      unwant();
    }
  }

  async *watch(
    frames: boolean,
    signal = new AbortController().signal,
  ): AsyncGenerator<ScreenUpdate> {
    const feed = this.#feed;
    const wish = { frames, attended: true };
    const over = (): boolean => this.ended || signal.aborted;
    // What the feed holds may be from long ago, when somebody last watched.
    const fresh = feed.hurry();
    const unwant = feed.want(wish);
    while (feed.looks < fresh && !over()) await this.#nextChange(signal);
    unwant();
    for (let seen = { state: 0, frame: 0 }; !over();) {
      const update = await this.next(seen, wish, signal);
      if (over()) return;
      if (feed.error) throw feed.error;
      ({ seen } = update);
      yield { tabs: feed.update.tabs, frame: update.frame };
    }
  }

  /** Shows a step until `signal` aborts, and gives the answer if one is given here first. */
  ask(step: Step, signal: AbortSignal): Promise<Verdict> {
    return new Promise((answer) => {
      const shown = { id: nextSerial(), words: describeStep(step), step };
      const timer = setTimeout(() => {
        this.#question = { shown, answer };
        this.#changed();
      }, SHOW_QUESTION_MS);
      onAbort(signal, () => {
        clearTimeout(timer);
        if (this.#question?.shown !== shown) return;
        this.#question = undefined;
        this.#changed();
      });
    });
  }

  /** False if that question is no longer open, so that a late click cannot answer the next one. */
  answer(id: number, verdict: Verdict): boolean {
    if (this.#question?.shown.id !== id) return false;
    this.#question.answer(verdict);
    return true;
  }

  /** Shows `text` until somebody hands back or declines, and gives false if the person is gone instead. */
  async request(text: string, signal: AbortSignal): Promise<Verdict> {
    const { promise, resolve: settle } = Promise.withResolvers<Verdict>();
    const request = { text, settle };
    this.#requests.push(request);
    this.#changed();
    try {
      return await untilAborted(promise, signal);
    } finally {
      this.#requests = this.#requests.filter((each) => each !== request);
      this.#changed();
    }
  }

  takeOver(): Promise<void> {
    return this.#setHeld(true);
  }

  /** `done` is false if the person has left without saying so. */
  async handBack(done: Verdict = true): Promise<void> {
    const requests = [...this.#requests];
    await this.#setHeld(false);
    for (const { settle } of requests) settle(done);
  }

  async untilHandedBack(signal: AbortSignal): Promise<void> {
    await untilAborted(this.#control, signal);
    while (this.held && !signal.aborted) await this.#nextChange(signal);
    signal.throwIfAborted();
  }

  async input(inputs: PersonInput[]): Promise<void> {
    await this.#send({ do: "input", inputs });
  }

  /** Settles when the last look at the worker has. */
  end(problem?: string): Promise<void> {
    this.#ended ??= { problem };
    this.held = false;
    for (const { settle } of this.#requests) settle(false);
    this.#changed();
    return this.#feed.stop();
  }

  /** In turn, so that the worker and this agree on who has control. */
  #setHeld(held: boolean): Promise<void> {
    const changing = this.#control.then(async () => {
      if (this.held === held || this.#ended) return;
      await this.#send({ do: "control", held });
      this.held = held;
      if (!held) this.onHandedBack?.();
      this.#changed();
    });
    this.#control = changing.catch(ignore);
    return changing;
  }

  #changed(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Also settles when `signal` aborts. */
  async #nextChange(signal: AbortSignal): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#listeners.add(resolve);
    const stopListening = onAbort(signal, () => resolve());
    await promise;
    stopListening();
    this.#listeners.delete(resolve);
  }
}
