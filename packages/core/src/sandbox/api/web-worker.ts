import type * as playwright from "playwright-core";
import type { WorkerState } from "../../protocol/run-messages.ts";
import { evaluate, evaluateHandle, type PageFunction } from "./evaluation.ts";
import { Events, waitForEvent, type EventOptions } from "./events.ts";
import { toHandle } from "./handles.ts";
import type { KnownPage } from "./registry.ts";

/** Those that are running. */
export const workers = new Map<string, WebWorker>();

/** Playwright's `Worker`. */
export class WebWorker extends Events implements playwright.Worker {
  readonly _page: KnownPage;
  readonly #state: WorkerState;

  constructor(page: KnownPage, state: WorkerState) {
    super({ close: null, console: "console" });
    this._page = page;
    this.#state = state;
    workers.set(state.id, this);
  }

  url(): string {
    return this.#state.url;
  }

  evaluate<Value>(pageFunction: PageFunction, arg?: unknown): Promise<Value> {
    return evaluate("worker.evaluate", { frame: this.#state.id }, pageFunction, arg);
  }

  async evaluateHandle<Handle>(pageFunction: PageFunction, arg?: unknown): Promise<Handle> {
    const subject = { frame: this.#state.id };
    return toHandle(
      await evaluateHandle("worker.evaluateHandle", subject, pageFunction, arg),
    ) as Handle;
  }

  waitForEvent<Payload>(event: string, options?: EventOptions): Promise<Payload> {
    return waitForEvent("worker.waitForEvent", this, event, options, this._page._timeout);
  }

  toJSON(): object {
    return { url: this.url() };
  }
}
