import type { Browser } from "../browser/model.ts";
import { findMarker, moveMarker } from "../browser/stagehand-marker.ts";
import { Sandbox } from "../code/sandbox.ts";
import { ignore } from "../kernel/errors.ts";
import { inOwnSession } from "../kernel/own-session.ts";

/** A program's next call comes sooner than this, and a model's much later. */
const IDLE_MS = 50;
/** Longer than a model usually thinks. What the last calls needed is then given back, and code waits for a new sandbox. */
const REST_MS = 20_000;
const CALLS_PER_COLLECTION = 200;
/** Each thread leaves a little behind that no collection frees, until its page closes. */
const CALLS_PER_SANDBOX = 2_000;

/** Work that no call should wait for, or compete with for a processor. */
export class BetweenCalls {
  readonly #browser: Browser;
  #timers: number[] = [];
  #calls = 0;
  /** Absent once it has been moved. */
  #marker: Promise<string | undefined> | undefined;
  /** Until the first call, the browser has only been warmed for one, which may be code. */
  called = false;

  constructor(browser: Browser) {
    this.#browser = browser;
    // Now, during the first request. Later there may be the marker of a client that is still connecting.
    this.#marker = findMarker(browser.connection).catch(ignore);
    void browser.connection.closed.then(() => this.stop());
  }

  /** No call is running or waiting. */
  start(): void {
    this.stop();
    this.#timers = [
      setTimeout(() => this.#getReady(), IDLE_MS),
      setTimeout(() => this.#moveMarker(), IDLE_MS),
      setTimeout(() => this.#rest(), REST_MS),
    ];
    if (++this.#calls % CALLS_PER_COLLECTION > 0) return;
    if (this.#calls % CALLS_PER_SANDBOX === 0) this.#browser.feature(Sandbox).release();
    this.#collectGarbage();
    // A page that is never left idle keeps its old documents. One at rest collects them by itself.
    this.#browser.current?.session.post("HeapProfiler.collectGarbage");
  }

  stop(): void {
    for (const timer of this.#timers) clearTimeout(timer);
  }

  /** The next call would do each of these itself. */
  #getReady(): void {
    const browser = this.#browser;
    if (!this.called && browser.settings.allowCode) browser.feature(Sandbox).prepare();
    void browser.keepOpen();
    const frame = browser.current?.mainFrame;
    if (!frame || frame.pending) return;
    try {
      browser.policy.checkDocument(frame.origin, frame.url);
      frame.worlds.utility?.prepare();
    } catch (refusal) {
      ignore(refusal);
    }
  }

  #moveMarker(): void {
    const { connection } = this.#browser;
    this.#marker?.then((id) => (id ? moveMarker(connection, id) : undefined)).catch(ignore);
    this.#marker = undefined;
  }

  #rest(): void {
    this.#browser.feature(Sandbox).release();
    this.#collectGarbage();
  }

  /**
   * V8 gives memory back only when it is idle, so under steady work the worker's heap grows to ten
   * times what it holds. Each ended thread of the sandbox also holds memory in the browser's own
   * processes until it is collected.
   */
  #collectGarbage(): void {
    this.#browser.feature(Sandbox).collectGarbage();
    inOwnSession(this.#browser.connection, (own) => own.send("HeapProfiler.collectGarbage")).catch(
      ignore,
    );
  }
}
