/** Dialogs, console messages, uncaught errors and file choosers. */
import type { ConsoleEntry, ErrorData, RunEvents } from "../../protocol/run-messages.ts";
import { onEvent, send } from "../realm/link.ts";
import { CONTEXT_EVENTS } from "./context.ts";
import type { Files } from "./element-actions.ts";
import { actionsOf } from "./element-handle.ts";
import { extend } from "./extend.ts";
import { ElementHandle, toHandle } from "./js-handle.ts";
import { emitOnBoth } from "./mirror.ts";
import type { Options } from "./options.ts";
import { PAGE_EVENTS, Page } from "./page.ts";
import { pages } from "./registry.ts";
import { workers } from "./web-worker.ts";

Object.assign(PAGE_EVENTS, {
  console: "console",
  dialog: "dialog",
  dialogclosed: null,
  filechooser: "fileChooser",
  pageerror: "pageError",
});
Object.assign(CONTEXT_EVENTS, {
  console: "console",
  dialog: "dialog",
  dialogclosed: null,
  weberror: "pageError",
});

function toDialog({ id, page: pageId, type, message, defaultValue }: RunEvents["dialog"]): object {
  const page = pages.get(pageId) ?? null;
  const answer = async (api: string, accept: boolean, promptText?: string): Promise<void> => {
    await send(api, "dialog.answer", { id, accept, promptText });
    if (page) emitOnBoth(page, "dialogclosed", dialog);
  };
  const dialog = {
    type: () => type,
    message: () => message,
    defaultValue: () => defaultValue,
    page: () => page,
    accept: (promptText?: string) => answer("dialog.accept", true, promptText),
    dismiss: () => answer("dialog.dismiss", false),
  };
  return dialog;
}

function toConsoleMessage({
  page,
  worker,
  type,
  text,
  args,
  location,
  timestamp,
}: ConsoleEntry): object {
  const handles = args.map(toHandle);
  return {
    type: () => type,
    text: () => text,
    args: () => handles,
    location: () => ({ ...location, line: location.lineNumber, column: location.columnNumber }),
    timestamp: () => timestamp,
    page: () => pages.get(page) ?? null,
    worker: () => workers.get(worker ?? "") ?? null,
    toString: () => text,
    toJSON: () => ({ type, text }),
  };
}

function toError({ name, message, stack }: ErrorData): Error {
  return Object.assign(new Error(message), { name, stack });
}

onEvent("dialog", (event) => {
  const page = pages.get(event.page);
  if (!page || !emitOnBoth(page, "dialog", toDialog(event)))
    void send("dialog", "dialog.answer", { id: event.id });
});

onEvent("console", (entry) => {
  const page = pages.get(entry.page);
  const message = toConsoleMessage(entry);
  workers.get(entry.worker ?? "")?.emit("console", message);
  if (page) emitOnBoth(page, "console", message);
});

onEvent("pageError", (event) => {
  const page = pages.get(event.page);
  const error = toError(event.error);
  page?._context.emit("weberror", {
    page: () => page,
    error: () => error,
    location: () => event.location,
  });
  page?.emit("pageerror", error);
});

onEvent("fileChooser", (event) => {
  const page = pages.get(event.page);
  const element = new ElementHandle(event.element);
  page?.emit("filechooser", {
    page: () => page,
    element: () => element,
    isMultiple: () => event.multiple,
    setFiles: (files: Files | Files[], options?: Options) =>
      actionsOf(element).setInputFiles(files, options),
  });
});

extend(Page, {
  async consoleMessages(options: object = {}): Promise<object[]> {
    return (
      await send("page.consoleMessages", "page.consoleMessages", { page: this._id, options })
    ).map(toConsoleMessage);
  },
  async pageErrors(options: object = {}): Promise<Error[]> {
    return (await send("page.pageErrors", "page.pageErrors", { page: this._id, options })).map(
      toError,
    );
  },
  clearConsoleMessages(): Promise<void> {
    return send("page.clearConsoleMessages", "page.clearLog", { page: this._id, log: "messages" });
  },
  clearPageErrors(): Promise<void> {
    return send("page.clearPageErrors", "page.clearLog", { page: this._id, log: "errors" });
  },
});
