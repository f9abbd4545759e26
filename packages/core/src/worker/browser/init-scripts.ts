import type { CdpSession } from "../kernel/cdp.ts";
import { ignore } from "../kernel/errors.ts";
import type { Context } from "./context.ts";
import type { Browser, Tab } from "./model.ts";

export interface InitScript {
  source: string;
  /** Absent for a script of every tab of every context. */
  scope?: Tab | Context;
  /** Also run it in the documents that are loaded already. */
  runImmediately?: boolean;
  /** A function to add to each document first, whose calls arrive as `Runtime.bindingCalled`. */
  binding?: string;
}

function covers({ scope }: InitScript, tab: Tab): boolean {
  return !scope || scope === tab || scope === tab.context;
}

/** Scripts that run before a document's own. They outlast the run that adds them. */
export class InitScripts {
  readonly #browser: Browser;
  readonly #scripts = new Map<
    number,
    InitScript & { ids: WeakMap<CdpSession, Promise<string | undefined>> }
  >();
  #lastId = 0;

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.on("session", ({ tab, session }) => {
      for (const [id, script] of this.#scripts)
        if (covers(script, tab)) void this.#install(id, session);
    });
    const forget = (scope: Tab | Context): void => {
      for (const [id, script] of this.#scripts)
        if (script.scope === scope) this.#scripts.delete(id);
    };
    browser.on("tabClosed", forget);
    browser.on("contextClosed", forget);
  }

  /** Gives the script's ID at once, so that it can be removed even if the wait is cut short. */
  add(script: InitScript): { id: number; installed: Promise<unknown> } {
    const id = ++this.#lastId;
    this.#scripts.set(id, { ...script, ids: new WeakMap() });
    return {
      id,
      installed: Promise.all(this.#sessions(script).map((session) => this.#install(id, session))),
    };
  }

  async remove(id: number): Promise<void> {
    const script = this.#scripts.get(id);
    if (!script) return;
    this.#scripts.delete(id);
    const removals = this.#sessions(script).map(async (session) => {
      if (script.binding) session.post("Runtime.removeBinding", { name: script.binding });
      const identifier = await script.ids.get(session);
      if (identifier)
        await session
          .send("Page.removeScriptToEvaluateOnNewDocument", { identifier })
          .catch(ignore);
    });
    await Promise.all(removals);
  }

  #sessions(script: InitScript): CdpSession[] {
    const tabs = [...this.#browser.tabs.values()].filter((tab) => covers(script, tab));
    return tabs.flatMap(({ sessions }) => [...sessions]);
  }

  async #install(id: number, session: CdpSession): Promise<void> {
    const script = this.#scripts.get(id);
    if (!script) return;
    if (script.binding) session.post("Runtime.addBinding", { name: script.binding });
    const installed = session
      .send("Page.addScriptToEvaluateOnNewDocument", {
        source: script.source,
        runImmediately: script.runImmediately,
      })
      .then(({ identifier }) => identifier, ignore);
    script.ids.set(session, installed);
    await installed;
  }
}
