/** Dialogs, console messages, uncaught errors and file choosers. */
import type * as playwright from "playwright-core";
import type { RunEvents } from "../../protocol/run-messages.ts";
import { onEvent, send } from "../realm/link.ts";
import { ElementHandle } from "./handles.ts";
import { toConsoleMessage, toError } from "./page-log.ts";
import { pages } from "./registry.ts";
import { workers } from "./web-worker.ts";

function showDialog({ id, page: pageId, type, message, defaultValue }: RunEvents["dialog"]): void {
  const page = pages.get(pageId) ?? null;
  const answer = async (api: string, accept?: boolean, promptText?: string): Promise<void> => {
    await send(api, "dialog.answer", { id, accept, promptText });
    page?._emitWithContext("dialogclosed", dialog);
  };
  const dialog: playwright.Dialog = {
    type: () => type,
    message: () => message,
    defaultValue: () => defaultValue,
    page: () => page,
    accept: (promptText?: string) => answer("dialog.accept", true, promptText),
    dismiss: () => answer("dialog.dismiss", false),
  };
  if (!page?._emitWithContext("dialog", dialog)) void answer("dialog");
}

export function relayPageEvents(): void {
  onEvent("dialog", showDialog);

  onEvent("console", (entry) => {
    const page = pages.get(entry.page);
    const message = toConsoleMessage(entry);
    workers.get(entry.worker ?? "")?.emit("console", message);
    page?._emitWithContext("console", message);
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
      setFiles: (files, options) => element.setInputFiles(files, options),
    } satisfies playwright.FileChooser);
  });
}
