import { randomUUID } from "node:crypto";
import type { CallResult, Facade } from "@stagehand-facade/core";
import { ignored, log } from "../common/log.ts";

/** How long a call's result is kept for a client that still owes the answer to its question. */
const KEPT_MS = 600_000;

export interface Handoff {
  text: string;
  url: string;
  /** Aborted when it is over. */
  signal: AbortSignal;
  handBack(): void;
}

/** A call that went on when its request ended with a question. */
export interface ParkedCall {
  key: string;
  handoff: Handoff;
  result: Promise<CallResult>;
  stop: AbortController;
}

/** With `--live-view`: opens the views, and brings each handoff to the request that waits for it. */
export class Handoffs {
  /** Oldest first, which is the order in which a browser serves them. */
  readonly #listeners = new Set<{ key: string; hear(handoff: Handoff): void }>();
  readonly #parked = new Map<string, ParkedCall>();
  readonly #announced = new WeakSet<object>();

  /** Opens a browser's live view, and logs its address once. */
  async announce(facade: Partial<Pick<Facade, "liveView">>, key: string): Promise<void> {
    // What stops this also stops the call, which then says why.
    const view = await facade.liveView?.().catch(ignored("opening the live view"));
    if (!view || this.#announced.has(view)) return;
    this.#announced.add(view);
    log({ event: "live_view", url: view.url, key });
  }

  tell(key: string, handoff: Handoff): void {
    log({ event: "handoff", text: handoff.text, url: handoff.url });
    this.#listeners
      .values()
      .find((listener) => listener.key === key)
      ?.hear(handoff);
  }

  /** Gives a function that stops listening. */
  listen(key: string, hear: (handoff: Handoff) => void): () => void {
    const listener = { key, hear };
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Gives the unguessable state by which `take` finds the call. */
  park(call: ParkedCall): string {
    const state = randomUUID();
    const forget = (): unknown => setTimeout(() => this.#parked.delete(state), KEPT_MS).unref();
    this.#parked.set(state, call);
    call.result.then(forget, forget);
    return state;
  }

  take(state: string): ParkedCall | undefined {
    const call = this.#parked.get(state);
    this.#parked.delete(state);
    return call;
  }

  /** A client that sends a new call in place of an answer has given up, and has no way to say so. */
  abandon(key: string): void {
    for (const [state, call] of this.#parked) if (call.key === key) this.take(state)?.stop.abort();
  }
}
