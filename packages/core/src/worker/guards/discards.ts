import type { Browser, Tab } from "../browser/model.ts";
import { leave } from "../browser/navigation.ts";
import { ignore } from "../kernel/errors.ts";
import { Progress, timeoutOf } from "../kernel/progress.ts";

const LEAVE_MS = 5_000;

/** Takes tabs off pages that may hold an answer from a refused address. */
export class Discards {
  readonly #browser: Browser;
  readonly #leaving = new Map<Tab, Promise<unknown>>();

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** A call waits for this, or it could read such a page, or cancel its leaving by navigating. */
  get done(): Promise<unknown> {
    return Promise.all(this.#leaving.values());
  }

  /** The page may hold the response by now, so neither it nor the running call can go on. */
  add(refusal: string, tab: Tab | undefined): void {
    if (tab && this.#leaving.has(tab)) return;
    this.#browser.notify(
      `A page was left, because it had loaded from a refused address. ${refusal}`,
    );
    this.#browser.emit("unguarded", new Error(`${refusal} Do not try to reach it another way.`));
    if (!tab) return;
    const left = inTime((progress) => leave(progress, tab.mainFrame))
      .catch(() => inTime((progress) => this.#browser.closeTab(progress, tab)))
      .catch(ignore)
      .finally(() => this.#leaving.delete(tab));
    this.#leaving.set(tab, left);
  }
}

function inTime(task: (progress: Progress) => Promise<unknown>): Promise<unknown> {
  const progress = new Progress(LEAVE_MS, timeoutOf(LEAVE_MS));
  return task(progress).finally(() => progress.end());
}
