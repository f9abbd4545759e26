import type * as playwright from "playwright-core";
import { onEvent, send } from "../realm/link.ts";
import { Locator } from "./locator.ts";
import { allowOptions } from "./options.ts";
import type { KnownPage } from "./registry.ts";

export type Handler = (locator: Locator) => unknown;

const handlers = new Map<number, { locator: Locator; handler: Handler; times: number }>();
let lastId = 0;

async function handle(id: number): Promise<void> {
  const entry = handlers.get(id);
  const last = !entry || --entry.times <= 0;
  try {
    await entry?.handler(entry.locator);
  } finally {
    await send("page.addLocatorHandler", "locatorHandler.done", { id, last });
  }
}

export function runLocatorHandlers(): void {
  onEvent("locatorHandler", ({ id }) => void handle(id));
}

/** The functions that a page runs when something gets in the way of an action. */
export class LocatorHandlers implements Pick<
  playwright.Page,
  "addLocatorHandler" | "removeLocatorHandler"
> {
  readonly #page: KnownPage;

  constructor(page: KnownPage) {
    this.#page = page;
  }

  async addLocatorHandler(
    locator: Locator,
    handler: Handler,
    options: { noWaitAfter?: boolean; times?: number } = {},
  ): Promise<void> {
    const api = "page.addLocatorHandler";
    allowOptions(api, options, ["noWaitAfter", "times"]);
    if (!(locator instanceof Locator) || locator._frame !== this.#page._frame)
      throw new Error("Locator must belong to the main frame of this page");
    const { noWaitAfter = false, times = Infinity } = options;
    if (times <= 0) return;
    const id = ++lastId;
    handlers.set(id, { locator, handler, times });
    await send(api, "locatorHandler.add", { id, target: locator._target, noWaitAfter });
  }

  async removeLocatorHandler({ _frame, _selector }: Locator): Promise<void> {
    for (const [id, { locator }] of handlers) {
      if (locator._frame !== _frame || locator._selector !== _selector) continue;
      handlers.delete(id);
      await send("page.removeLocatorHandler", "locatorHandler.remove", { id });
    }
  }
}
