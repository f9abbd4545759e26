import type { WorkerState } from "../../protocol/run-messages.ts";
import { evaluate, evaluateHandle, type PageFunction } from "./evaluation.ts";
import { Events, waitForEvent, type EventOptions } from "./events.ts";
import type { JSHandle } from "./js-handle.ts";
import type { Page } from "./page.ts";

/** Those that are running. */
export const workers = new Map<string, WebWorker>();

/** Playwright's `Worker`. */
export class WebWorker extends Events {
  readonly _page: Page;
  readonly #state: WorkerState;

  constructor(page: Page, state: WorkerState) {
    super({ close: null, console: "console" });
    this._page = page;
    this.#state = state;
    workers.set(state.id, this);
  }

  url(): string {
    return this.#state.url;
  }

  evaluate(pageFunction: PageFunction, arg?: unknown): Promise<unknown> {
    return evaluate("worker.evaluate", { frame: this.#state.id }, pageFunction, arg);
  }

  evaluateHandle(pageFunction: PageFunction, arg?: unknown): Promise<JSHandle> {
    return evaluateHandle("worker.evaluateHandle", { frame: this.#state.id }, pageFunction, arg);
  }

  waitForEvent(event: string, options?: EventOptions): Promise<unknown> {
    return waitForEvent("worker.waitForEvent", this, event, options, this._page._timeout);
  }

  toJSON(): object {
    return { url: this.url() };
  }
}
