import { settleNavigation, unlessClosed } from "../browser/navigation.ts";
import type { Tab } from "../browser/model.ts";
import { CausedWork } from "../features/input/caused-work.ts";
import { TimeoutError, ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { quote } from "../kernel/quote.ts";

/** How long a popup gets to appear, and new code to load and fetch what it shows. */
const POPUP_MS = 3_000;
const REQUESTS_MS = 2_000;
/** An icon may have no size, and so no line, until it has loaded. A large picture is not worth a wait. */
const IMAGES_MS = 300;
/** What is kept of the call's time, so that a slow page cannot turn an action that worked into a failure. */
export const SPARE_MS = 1_000;

/** Waits for at most `ms`, and gives false if that was not enough. */
export async function patiently(
  progress: Progress,
  ms: number,
  wait: (step: Progress) => Promise<unknown>,
): Promise<boolean> {
  try {
    await progress.within(
      Math.max(Math.min(ms, progress.deadline - Date.now() - SPARE_MS), 1),
      wait,
    );
    return true;
  } catch (error) {
    if (error instanceof TimeoutError) return false;
    throw error;
  }
}

/** Follows what actions set off in a tab: navigations, popups, and the loading of new code. */
export class ActionEffects {
  readonly #tab: Tab;
  readonly #requests = new Set<string>();
  readonly #images = new Set<string>();
  #loaderId: string;
  /** Whether a document or a script has come. The page cannot tell what caused the requests of these. */
  #loadsCode = false;
  #popupsAsked = 0;
  readonly #popups: Tab[] = [];

  /** Listens until `progress` ends. */
  constructor(progress: Progress, tab: Tab) {
    this.#tab = tab;
    this.#loaderId = tab.mainFrame.loaderId;
    const ended = ({ requestId }: { requestId: string }): void => {
      if (this.#requests.delete(requestId) || this.#images.delete(requestId)) tab.changed();
    };
    const stops = [...tab.sessions].flatMap((session) => [
      session.on("Page.windowOpen", () => (this.#popupsAsked += 1)),
      session.on("Network.requestWillBeSent", ({ requestId, type, frameId }) => {
        if (type === "Image") this.#images.add(requestId);
        const fillsFrame = type === "Document" && frameId !== tab.id;
        const isCode = type === "Script" || fillsFrame;
        this.#loadsCode ||= isCode;
        if (isCode || (this.#loadsCode && (type === "XHR" || type === "Fetch")))
          this.#requests.add(requestId);
      }),
      session.on("Network.loadingFinished", ended),
      session.on("Network.loadingFailed", ended),
    ]);
    stops.push(
      tab.browser.on("tab", (opened) => {
        this.#popups.push(opened);
        tab.changed();
      }),
      tab.browser.on("navigated", ({ frame, newDocument }) => {
        if (!newDocument || frame.tab !== tab) return;
        this.#loadsCode = true;
        // An old document's requests, and one that moves to another process, never report their end.
        if (frame !== tab.mainFrame) return ended({ requestId: frame.loaderId });
        this.#requests.clear();
        this.#images.clear();
      }),
    );
    progress.onStop(() => stops.forEach((stop) => stop()));
  }

  /** Waits for the page that an action leads to. Gives false, and says so, if that is still loading. */
  async arrive(progress: Progress): Promise<boolean> {
    const tab = this.#tab;
    const { browser, mainFrame } = tab;
    if (this.#popupsAsked > this.#popups.length) {
      const opened = (step: Progress): Promise<unknown> =>
        tab.until(step, () => this.#popups.length >= this.#popupsAsked).catch(unlessClosed(tab));
      await patiently(progress, POPUP_MS, opened);
    }
    this.#popupsAsked = 0;
    const parsed = (step: Progress, each: Tab): Promise<unknown> =>
      each
        .until(step, () => each.mainFrame.loadStates.has("domcontentloaded"))
        .catch((error: unknown) => step.tolerate(error));
    for (const popup of this.#popups.splice(0))
      await patiently(progress, POPUP_MS, (step) => parsed(step, popup));
    if (tab.closed || (!mainFrame.pending && mainFrame.loaderId === this.#loaderId)) return true;

    const arrived = await patiently(
      progress,
      browser.settings.timeouts.navigationMs,
      async (step) => {
        await settleNavigation(step, tab);
        if (mainFrame.loaderId !== this.#loaderId) await parsed(step, tab);
      },
    );
    this.#loaderId = mainFrame.loaderId;
    if (!arrived)
      browser.notify(
        `${quote(mainFrame.pending?.url ?? tab.url)} is still loading. Do not repeat the action: take a snapshot.`,
      );
    return arrived;
  }

  /** Waits, briefly, until the page has answered what was done to it. */
  async rest(progress: Progress): Promise<void> {
    const tab = this.#tab;
    const work = tab.browser.feature(CausedWork);
    await work.finish(progress);
    if (tab.mainFrame.pending?.loaderId) return;
    await patiently(progress, REQUESTS_MS, async (step) => {
      // A frame can start more, as when a list that was scrolled fetches its next rows.
      for (let busy = true; busy; busy = this.#requests.size > 0 || work.any) {
        await work.finish(progress);
        await tab.until(step, () => this.#requests.size === 0);
        const world = await tab.mainFrame.world(step);
        await world.call(step, "settle", { afterInput: !this.#loadsCode }).catch(ignore);
        step.check();
      }
    }).catch((error: unknown) => progress.tolerate(error));
    if (this.#images.size === 0) return;
    await patiently(progress, IMAGES_MS, (step) =>
      tab.until(step, () => this.#images.size === 0),
    ).catch((error: unknown) => progress.tolerate(error));
  }
}
