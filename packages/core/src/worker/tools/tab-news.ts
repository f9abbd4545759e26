import type { Browser, Tab } from "../browser/model.ts";
import { quote } from "../kernel/quote.ts";
import { loadOutcomeOf } from "../snapshot/load-problem.ts";

const URL_CHARS = 300;
const MAX_LINES = 12;

interface Told {
  url: string;
  loaderId: string;
}

function stateOf({ url, mainFrame }: Tab): Told {
  return { url: mainFrame.unreachableUrl ?? url, loaderId: mainFrame.loaderId };
}

/** Words to follow the page's address. They are empty if all went well. */
function outcomeText({ mainFrame }: Tab): string {
  const { status, code, reason } = loadOutcomeOf(mainFrame);
  const cause = status ? `HTTP status ${status}` : code;
  return `${reason ? `: ${reason}` : ""}${cause ? ` (${cause})` : ""}`;
}

/** Compares the tabs with what the model was last told, so that each change is told once. */
export class TabNews {
  readonly #browser: Browser;
  #told: Map<Tab, Told>;
  #current: Tab | undefined;
  /** The addresses of tabs that came and went unseen. */
  #passing: string[] = [];

  /** What is open at the first call is no news. */
  constructor(browser: Browser) {
    this.#browser = browser;
    this.#told = new Map([...browser.tabs.values()].map((tab) => [tab, stateOf(tab)]));
    this.#current = browser.current;
    browser.on("tabClosed", (tab) => {
      if (!this.#told.has(tab) && tab.url.startsWith("http"))
        this.#passing = [...this.#passing.slice(-MAX_LINES), tab.url];
    });
  }

  /** The result shows the tab's address. That does not tell of a reload, or why a page failed. */
  markAddressTold(tab: Tab): void {
    const [then, now] = [this.#told.get(tab), stateOf(tab)];
    if (then && then.url !== now.url && !outcomeText(tab)) this.#told.set(tab, now);
  }

  take(): string[] {
    const { pages, current } = this.#browser;
    const news = this.#passing.map(
      (url) => `A tab opened at ${quote(url, URL_CHARS)}, and closed again.`,
    );
    for (const tab of this.#told.keys())
      if (tab.closed) news.push(`The tab at ${quote(tab.url, URL_CHARS)} closed.`);
    for (const [index, tab] of pages.entries()) {
      const line = this.#about(tab, index);
      if (line) news.push(line);
    }
    if (current && current !== this.#current && this.#told.has(current))
      news.push(`Tab ${pages.indexOf(current)} is now current: ${quote(current.url, URL_CHARS)}`);
    this.#told = new Map(pages.map((tab) => [tab, stateOf(tab)]));
    this.#current = current;
    this.#passing = [];
    const dropped = news.length - MAX_LINES;
    return dropped > 0
      ? [`${dropped} more changes of tabs were left out.`, ...news.slice(dropped)]
      : news;
  }

  #about(tab: Tab, index: number): string | undefined {
    const [then, now] = [this.#told.get(tab), stateOf(tab)];
    const isCurrent = tab === this.#browser.current;
    const url = quote(now.url, URL_CHARS) + outcomeText(tab);
    if (!then) return `A new tab opened (tab ${index}${isCurrent ? ", now current" : ""}): ${url}`;
    const subject = isCurrent ? "The page" : `Tab ${index}`;
    const reloaded = then.loaderId !== now.loaderId && then.loaderId !== "";
    if (tab.mainFrame.unreachableUrl && reloaded) return `${subject} failed to load ${url}`;
    if (then.url !== now.url && then.loaderId !== "") return `${subject} navigated to ${url}`;
    return reloaded ? `${subject} reloaded: ${url}` : undefined;
  }
}
