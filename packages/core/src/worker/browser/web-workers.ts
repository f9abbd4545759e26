import type { CdpSession } from "../kernel/cdp.ts";
import { Emitter } from "../kernel/emitter.ts";
import { CdpWorld } from "./world.ts";
import type { Browser, BrowserEvents, Tab } from "./model.ts";

/** The one context of a page's `Worker`. Its session's ID names it. */
export class WorkerWorld extends CdpWorld {
  url = "";
  /**
   * Resolves once the worker's own script has run, or the worker has ended. The context exists
   * before that, but it is not set up, and a `fetch` in it crashes the whole page.
   */
  ready = Promise.withResolvers<void>();
}

/** The web workers that the pages have started. */
export class WebWorkers extends Emitter<{ started: WorkerWorld; ended: WorkerWorld }> {
  readonly #worlds = new Map<string, WorkerWorld>();

  constructor(browser: Browser) {
    super();
    browser.on("webWorker", (event) => this.#watch(event));
    browser.on("session", ({ session }) => this.#watchParent(session));
    browser.on("tabClosed", (tab) => this.#endAll(tab));
    // A page that goes into the back/forward cache takes its workers along.
    browser.on("navigated", ({ frame, newDocument }) => {
      if (newDocument && !frame.parent) this.#endAll(frame.tab);
    });
  }

  get(id: string): WorkerWorld | undefined {
    return this.#worlds.get(id);
  }

  of(tab: Tab): WorkerWorld[] {
    return [...this.#worlds.values()].filter(({ frame }) => frame.tab === tab);
  }

  #watch({ tab, session, url }: BrowserEvents["webWorker"]): void {
    this.#watchParent(session);
    const ready = Promise.withResolvers<void>();
    // A worker that was running already says so before it names its context.
    session.on("Inspector.workerScriptLoaded", () => ready.resolve());
    session.on("Runtime.executionContextCreated", ({ context }) => {
      const world = Object.assign(new WorkerWorld(tab.mainFrame, session, context), { url, ready });
      this.#worlds.set(session.id, world);
      this.emit("started", world);
    });
  }

  #watchParent(session: CdpSession): void {
    session.on("Target.detachedFromTarget", ({ sessionId }) => this.#end(sessionId));
  }

  #endAll(tab: Tab): void {
    for (const { session } of this.of(tab)) this.#end(session.id);
  }

  #end(id: string): void {
    const world = this.#worlds.get(id);
    this.#worlds.delete(id);
    world?.ready.resolve();
    if (world) this.emit("ended", world);
  }
}
