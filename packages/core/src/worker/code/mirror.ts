import type { FrameState, PageState, WorkerState } from "../../protocol/run-messages.ts";
import type { Frame, Tab } from "../browser/model.ts";
import { WebWorkers, type WorkerWorld } from "../browser/web-workers.ts";
import { ShownRequests } from "./network/shown-requests.ts";
import type { Run } from "./run.ts";

function workerState({ session, url }: WorkerWorld): WorkerState {
  return { id: session.id, url };
}

/** Tells the sandbox of every change to tabs and frames, so that it can answer synchronously. */
export function mirrorPages(run: Run): PageState[] {
  const { browser } = run;
  const workers = browser.feature(WebWorkers);
  const shown = new Set<Tab>();

  function frameState(frame: Frame): FrameState {
    run.frameTabs.set(frame.id, frame.tab);
    const { id, url, name, parent, loadStates } = frame;
    return { id, url, name, parent: parent?.id, loadStates: [...loadStates] };
  }

  function pageState(tab: Tab): PageState {
    shown.add(tab);
    return {
      id: tab.id,
      context: tab.context.id,
      opener: tab.opener?.id,
      frames: [...tab.frames.values()].map(frameState),
      workers: workers.of(tab).map(workerState),
      viewport: tab.viewport,
    };
  }

  function sendLoadStates(frame: Frame): void {
    if (shown.has(frame.tab))
      run.emit("loadStates", { frame: frame.id, loadStates: [...frame.loadStates] });
  }

  // First, so that a document's response is known by the time its navigation is.
  run.part(ShownRequests);
  run.defer(
    browser.on("tab", (tab) => run.emit("page", pageState(tab))),
    browser.on("tabClosed", (tab) => run.emit("pageClosed", { page: tab.id })),
    browser.on("crashed", (tab) => run.emit("pageCrashed", { page: tab.id })),
    browser.on("resized", ({ id, viewport }) => run.emit("resized", { page: id, viewport })),
    browser.on("frameAttached", (frame) => {
      if (shown.has(frame.tab))
        run.emit("frameAttached", { page: frame.tab.id, frame: frameState(frame) });
    }),
    browser.on("frameDetached", (frame) => run.emit("frameDetached", { frame: frame.id })),
    browser.on("navigated", ({ frame, newDocument }) => {
      if (!shown.has(frame.tab)) return;
      const loaderId = newDocument ? frame.loaderId : undefined;
      run.emit("navigated", {
        frame: frameState(frame),
        loaderId,
        error: newDocument && frame.unreachableUrl ? frame.loadError : undefined,
      });
    }),
    browser.on("navigationDropped", ({ frame, error }) => {
      if (error) run.emit("navigationDropped", { frame: frame.id, error });
    }),
    browser.on("loadState", ({ frame }) => sendLoadStates(frame)),
    browser.on("documentOpened", sendLoadStates),
    workers.on("started", (world) =>
      run.emit("workerStarted", { page: world.frame.tab.id, worker: workerState(world) }),
    ),
    workers.on("ended", ({ session }) => run.emit("workerEnded", { worker: session.id })),
  );
  return browser.pages.map(pageState);
}
