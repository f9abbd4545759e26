import type { PageState } from "../../protocol/run-messages.ts";
import { onEvent } from "../realm/link.ts";
import { Frame } from "./frame.ts";
import { Page } from "./page.ts";
import { contexts, frames, pages } from "./registry.ts";
import { WebWorker, workers } from "./web-worker.ts";

function addPage(state: PageState): Page | undefined {
  const context = contexts.get(state.context);
  return context && new Page(context, state);
}

/** Makes the pages and frames, and keeps them as the worker reports them. */
export function mirrorPages(states: PageState[]): void {
  for (const state of states) addPage(state);

  onEvent("page", (state) => {
    const page = addPage(state);
    if (!page) return;
    page._context.emit("page", page);
    pages.get(state.opener ?? "")?.emit("popup", page);
  });
  onEvent("pageClosed", ({ page: id }) => {
    const page = pages.get(id);
    if (!page) return;
    page._closed = true;
    page.emit("close", page);
    page._context.emit("pageclose", page);
  });
  onEvent("pageCrashed", ({ page }) => pages.get(page)?.emit("crash", pages.get(page)));
  onEvent("resized", ({ page: id, viewport }) => {
    const page = pages.get(id);
    if (page) page._viewport = viewport;
  });
  onEvent("workerStarted", ({ page: id, worker }) => {
    const page = pages.get(id);
    page?.emit("worker", new WebWorker(page, worker));
  });
  onEvent("workerEnded", ({ worker: id }) => {
    const worker = workers.get(id);
    workers.delete(id);
    worker?.emit("close", worker);
  });
  onEvent("frameAttached", ({ page: id, frame }) => {
    const page = pages.get(id);
    if (page) page._emitWithContext("frameattached", new Frame(page, frame));
  });
  onEvent("frameDetached", ({ frame: id }) => {
    const frame = frames.get(id);
    if (!frame) return;
    frame._detached = true;
    frame.emit("_detached");
    frame._page._emitWithContext("framedetached", frame);
  });
  onEvent("navigated", (event) => {
    const frame = frames.get(event.frame.id);
    if (!frame) return;
    frame._state = event.frame;
    frame.emit("_navigated", event);
    frame._page._emitWithContext("framenavigated", frame);
  });
  onEvent("navigationDropped", ({ frame, error }) =>
    frames.get(frame)?.emit("_navigationDropped", error),
  );
  onEvent("loadStates", ({ frame: id, loadStates }) => {
    const frame = frames.get(id);
    if (!frame) return;
    const reached = loadStates.filter((state) => !frame._state.loadStates.includes(state));
    frame._state.loadStates = loadStates;
    frame.emit("_loadStates");
    const page = frame._page;
    for (const state of frame === page._frame ? reached : []) {
      page.emit(state, page);
      if (state === "load") page._context.emit("pageload", page);
    }
  });
}
