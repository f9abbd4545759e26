import watchScript from "embedded:script/page/main-world/watch/index";
import { WATCH_BINDING, type Signal } from "../../../protocol/page-watch.ts";
import { InitScripts } from "../../browser/init-scripts.ts";
import type { Browser, Tab, World } from "../../browser/model.ts";
import { Emitter } from "../../kernel/emitter.ts";

export interface Signalled {
  tab: Tab;
  /** Absent if its document has gone since. */
  world: World | undefined;
  detail: string;
}

const SIGNALS: Signal[] = ["moved", "input", "caused", "work", "asked"];

/** The first word, and the rest. */
export function splitWord(text: string): [string, string] {
  const [word = ""] = text.split(" ", 1);
  return [word, text.slice(word.length + 1)];
}

/** Puts our script into each document's own world, and passes on what it says. */
export class PageWatch extends Emitter<Record<Signal, Signalled>> {
  constructor(browser: Browser) {
    super();
    browser
      .feature(InitScripts)
      .add({ source: watchScript, binding: WATCH_BINDING, runImmediately: true });
    browser.on("session", ({ tab, session }) => {
      session.on("Runtime.bindingCalled", ({ name, payload, executionContextId }) => {
        if (name !== WATCH_BINDING) return;
        const [word, detail] = splitWord(payload);
        const signal = SIGNALS.find((known) => known === word);
        const world = tab.frames
          .values()
          .map(({ worlds }) => worlds.main)
          .find((main) => main?.session === session && main.id === executionContextId);
        if (signal) this.emit(signal, { tab, world, detail });
      });
    });
  }
}
