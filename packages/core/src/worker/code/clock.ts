import type { ClockChange } from "embedded:playwright-clock";
import clockScript from "embedded:script/page/main-world/clock";
import type { Context } from "../browser/context.ts";
import { InitScripts } from "../browser/init-scripts.ts";
import type { Tab } from "../browser/model.ts";
import { DocumentGoneError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Run } from "./run.ts";

type Entry = [change: ClockChange, at: number, ms: number];

const APPLY = `function(){return ${clockScript}.apply(...arguments)}`;

/** Each tab's changes so far, and the init script that replays them. */
const tabClocks = new WeakMap<Tab, { log: Entry[]; script: number }>();

/**
 * The fake clock of every tab of a context that is open during this run, for as long as that tab lives.
 * Playwright has no way to remove one, so a tab that is opened later gets the real time again.
 */
export class Clock {
  readonly #run: Run;
  readonly #scripts: InitScripts;
  readonly #logs = new Map<Context, Entry[]>();

  constructor(run: Run) {
    this.#run = run;
    this.#scripts = run.browser.feature(InitScripts);
    run.defer(
      run.browser.on("session", ({ tab, session }) => {
        const log = this.#logs.get(tab.context);
        if (log && session === tab.session) void this.#remember(tab, log, true);
      }),
    );
  }

  async change(
    progress: Progress,
    context: Context,
    change: ClockChange,
    ms: number,
  ): Promise<void> {
    const entry: Entry = [change, Date.now(), ms];
    const tabs = this.#run.browser.pages.filter((tab) => tab.context === context);
    const frames = tabs.flatMap((tab) => [...tab.frames.values()]);
    await Promise.all(
      frames.map(async ({ worlds }) =>
        worlds.main
          ?.callFunction(progress, APPLY, [{ value: change }, { value: ms }], true)
          .catch((error: unknown) => {
            if (!(error instanceof DocumentGoneError)) throw error;
          }),
      ),
    );
    this.#logs.set(context, [...(this.#logs.get(context) ?? []), entry]);
    await progress.race(Promise.all(tabs.map((tab) => this.#remember(tab, [entry], false))));
  }

  #remember(tab: Tab, entries: Entry[], runImmediately: boolean): Promise<unknown> {
    const earlier = tabClocks.get(tab);
    const log = [...(earlier?.log ?? []), ...entries];
    const source = `${clockScript}.replay(${JSON.stringify(log)})`;
    const removed = earlier && this.#scripts.remove(earlier.script);
    const { id, installed } = this.#scripts.add({ source, scope: tab, runImmediately });
    tabClocks.set(tab, { log, script: id });
    return Promise.all([removed, installed]);
  }
}
