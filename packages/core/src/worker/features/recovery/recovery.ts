import { isStagehandBlank } from "../../browser/stagehand-blank.ts";
import { stagehandsActiveTarget } from "../../browser/stagehand-active.ts";
import type { Browser, Tab } from "../../browser/model.ts";
import { ProtocolError, TargetGoneError, TimeoutError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { quote } from "../../kernel/quote.ts";

/** A tab that is still waiting for its server is used only if it arrives this soon. */
const FIRST_DOCUMENT_MS = 3_000;

const NO_SITE = "data:text/html,";
const LAST_TAB = "The last tab was closed, so a blank one was opened.";

/** Makes sure that a call starts and ends with a tab that works. */
export class Recovery {
  readonly #browser: Browser;
  /** The tab that Stagehand is known to have as its active page. */
  #inStep: Tab | undefined;
  /** Stagehand's active page when a tab of an isolated context was last made ready. */
  #leftActive: Tab | undefined;
  /** The last tab has closed since a call last began or ended. */
  #emptied = false;

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.on("crashed", (tab) => {
      // Loading it again could repeat a form's submission, so that is left to the model.
      browser.notify(
        `The page at ${quote(tab.url)} crashed, and its tab is now blank. Go there again if you need it.`,
      );
    });
    // A popup, or a tab that closes, changes Chrome's active tab.
    browser.on("tab", () => (this.#inStep = undefined));
    browser.on("tabClosed", () => {
      this.#inStep = undefined;
      this.#emptied ||= browser.tabs.size === 0;
    });
  }

  /** Stagehand never sees a tab of an isolated context, so that stays current until its owner picks another. */
  chosenTab(activeTargetId: string): Tab | undefined {
    const { current, tabs } = this.#browser;
    const active = tabs.get(activeTargetId);
    const picked = active && this.#leftActive?.closed === false && active !== this.#leftActive;
    return current?.context.id && !picked ? current : active;
  }

  /** The tab for a call that begins with `activeTargetId` as Stagehand's active page. */
  begin(progress: Progress, activeTargetId: string): Promise<Tab> {
    // With no tab at all no batch can start, so the host may already have opened one.
    if (this.#emptied) this.#browser.notify(LAST_TAB);
    this.#inStep = this.chosenTab(activeTargetId);
    if (this.#inStep) this.#browser.setCurrent(this.#inStep);
    return this.currentTab(progress);
  }

  /** The current tab, mended or opened if need be, and active in Stagehand too. */
  currentTab(progress: Progress): Promise<Tab> {
    return progress.retry(async () => {
      try {
        return await this.#prepare(progress);
      } catch (error) {
        if (error instanceof TargetGoneError) return undefined;
        throw error;
      }
    });
  }

  async #prepare(progress: Progress): Promise<Tab> {
    const browser = this.#browser;
    for (const tab of browser.tabs.values()) {
      if (tab.crashed) await this.#revive(progress, tab);
      else if (isStagehandBlank(tab.url) && !tab.mainFrame.leavingStagehand)
        await this.#blank(progress, tab);
    }
    let tab = browser.current ?? [...browser.tabs.values()][0];
    if (tab && !tab.announced) tab = await this.#awaitFirstDocument(progress, tab);
    if (!tab) {
      tab = await browser.newTab(progress);
      if (this.#emptied) browser.notify(LAST_TAB);
    }
    this.#emptied = false;
    if (tab !== this.#inStep) await browser.activate(progress, tab);
    this.#inStep = tab;
    if (tab.context.id)
      this.#leftActive = browser.tabs.get(await progress.race(stagehandsActiveTarget()));
    return tab;
  }

  /** Gives nothing if a new tab must do. The tab that a browser starts with may never get a document. */
  async #awaitFirstDocument(progress: Progress, tab: Tab): Promise<Tab | undefined> {
    const fallback = tab.opener?.closed === false ? tab.opener : undefined;
    const ms = fallback || !tab.opener ? FIRST_DOCUMENT_MS : 0;
    try {
      await progress.within(ms, (step) => tab.until(step, () => tab.announced));
      return tab;
    } catch (error) {
      if (!fallback && !(error instanceof TimeoutError)) throw error;
      return fallback;
    }
  }

  /**
   * A blank page would stay in the crashed site's process, where Chromium aborts the next
   * navigation to that site. A page of no site moves the tab to another process first.
   */
  async #revive(progress: Progress, tab: Tab): Promise<void> {
    const { loaderId } = await progress.race(tab.session.send("Page.navigate", { url: NO_SITE }));
    tab.crashed = false;
    await tab.until(progress, () => tab.mainFrame.loaderId === loaderId);
    await this.#blank(progress, tab);
  }

  async #blank(progress: Progress, tab: Tab): Promise<void> {
    const { loaderId } = await progress.race(
      tab.session.send("Page.navigate", { url: "about:blank" }),
    );
    const frame = tab.mainFrame;
    await tab.until(
      progress,
      () =>
        frame.loaderId === loaderId || (frame.loadStates.has("load") && tab.url === "about:blank"),
    );
    await this.#forgetHistory(progress, tab);
  }

  /**
   * A page reports its new document before the browser has recorded it, and a reset in between
   * would keep the entry that it was meant to remove.
   */
  async #forgetHistory(progress: Progress, { session }: Tab): Promise<void> {
    await progress.retry(async () => {
      try {
        await progress.race(session.send("Page.resetNavigationHistory"));
        const { entries } = await progress.race(session.send("Page.getNavigationHistory"));
        return entries.some(({ url }) => isStagehandBlank(url) || url === NO_SITE)
          ? undefined
          : true;
      } catch (error) {
        if (error instanceof ProtocolError) return undefined;
        throw error;
      }
    });
  }
}
