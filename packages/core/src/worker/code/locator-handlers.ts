import type { Tab } from "../browser/model.ts";
import { isVisible } from "../elements/reads.ts";
import type { Target } from "../elements/target.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Run } from "./run.ts";

interface Handler {
  target: Target;
  noWaitAfter: boolean;
  /** Set while the code's function runs. */
  running?: PromiseWithResolvers<void>;
}

/** What `page.addLocatorHandler` has registered in one run. */
export class LocatorHandlers {
  readonly #run: Run;
  readonly #handlers = new Map<number, Handler>();
  /** Tabs in which a handler is running, whose own actions must not start it again. */
  readonly #busy = new Set<Tab>();

  constructor(run: Run) {
    this.#run = run;
  }

  add(id: number, target: Target, noWaitAfter: boolean): void {
    const { tab } = target;
    this.#handlers.set(id, { target, noWaitAfter });
    tab.beforeAction = (progress) => this.#check(progress, tab);
    this.#run.defer(() => (tab.beforeAction = undefined));
  }

  remove(id: number): void {
    this.done(id);
    this.#handlers.delete(id);
  }

  done(id: number): void {
    const handler = this.#handlers.get(id);
    if (!handler?.running) return;
    this.#busy.delete(handler.target.tab);
    handler.running.resolve();
    handler.running = undefined;
  }

  async #check(progress: Progress, tab: Tab): Promise<void> {
    for (const [id, handler] of this.#handlers) {
      const { target } = handler;
      if (target.tab !== tab || this.#busy.has(tab)) continue;
      if (!(await isVisible(progress, target)) || this.#busy.has(tab)) continue;
      progress.log(`found ${target.describe()}, intercepting action to run the handler`);
      this.#busy.add(tab);
      handler.running = Promise.withResolvers();
      this.#run.emit("locatorHandler", { id });
      await progress.race(handler.running.promise);
      if (handler.noWaitAfter) continue;
      progress.log(`locator handler has finished, waiting for ${target.describe()} to be hidden`);
      await progress.retry(async () => ((await isVisible(progress, target)) ? undefined : true));
    }
  }
}
