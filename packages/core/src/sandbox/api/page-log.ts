import type * as playwright from "playwright-core";
import type { ConsoleEntry, ErrorData } from "../../protocol/run-messages.ts";
import { send } from "../realm/link.ts";
import { toHandle } from "./handles.ts";
import { pages } from "./registry.ts";
import { workers } from "./web-worker.ts";

type Logging = Pick<
  playwright.Page,
  "consoleMessages" | "pageErrors" | "clearConsoleMessages" | "clearPageErrors"
>;

export function toConsoleMessage({
  page,
  worker,
  type,
  text,
  args,
  location,
  timestamp,
}: ConsoleEntry): playwright.ConsoleMessage {
  const handles = args.map(toHandle);
  const message = {
    type: () => type as ReturnType<playwright.ConsoleMessage["type"]>,
    text: () => text,
    args: () => handles,
    location: () => ({ ...location, line: location.lineNumber, column: location.columnNumber }),
    timestamp: () => timestamp,
    page: () => pages.get(page) ?? null,
    worker: () => workers.get(worker ?? "") ?? null,
    toString: () => text,
    toJSON: () => ({ type, text }),
  };
  return message;
}

export function toError({ name, message, stack }: ErrorData): Error {
  return Object.assign(new Error(message), { name, stack });
}

/** What a tab has written to its console, and its uncaught errors. */
export class PageLog implements Logging {
  readonly #page: string;

  constructor(page: string) {
    this.#page = page;
  }

  async consoleMessages(options: object = {}): Promise<playwright.ConsoleMessage[]> {
    const params = { page: this.#page, options };
    return (await send("page.consoleMessages", "page.consoleMessages", params)).map(
      toConsoleMessage,
    );
  }

  async pageErrors(options: object = {}): Promise<Error[]> {
    const params = { page: this.#page, options };
    return (await send("page.pageErrors", "page.pageErrors", params)).map(toError);
  }

  clearConsoleMessages(): Promise<void> {
    return send("page.clearConsoleMessages", "page.clearLog", {
      page: this.#page,
      log: "messages",
    });
  }

  clearPageErrors(): Promise<void> {
    return send("page.clearPageErrors", "page.clearLog", { page: this.#page, log: "errors" });
  }
}
