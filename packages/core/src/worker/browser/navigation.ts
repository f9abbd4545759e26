import type { WaitUntil } from "../../protocol/run-messages.ts";
import { ProtocolError, TargetGoneError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Frame, Tab } from "./model.ts";

/** Whether a navigation brought a new document, and so has a response. */
export interface Arrival {
  loaderId?: string;
}

interface GotoOptions {
  waitUntil?: WaitUntil;
  referer?: string;
}

interface Ending {
  /** Absent for a navigation within the document. */
  loaderId?: string;
  url: string;
  error?: string;
  /** Another navigation had started before this document came, so it is not this document's. */
  rivalled?: boolean;
}

/** Gives a list that grows by each navigation of the frame that ends from now on. */
function watchEndings(progress: Progress, frame: Frame): Ending[] {
  const list: Ending[] = [];
  const { browser } = frame.tab;
  frame.tab.refusal = undefined;
  const stops = [
    browser.on("navigated", (event) => {
      if (event.frame !== frame) return;
      const { loaderId, url, pending } = frame;
      list.push(event.newDocument ? { loaderId, url, rivalled: !!pending?.loaderId } : { url });
    }),
    browser.on("navigationDropped", (event) => {
      if (event.frame === frame && event.error) list.push({ ...event, url: frame.url });
    }),
  ];
  progress.onStop(() => {
    for (const stop of stops) stop();
    if (frame.pending && list.length === 0) frame.pending.abandoned = true;
  });
  return list;
}

async function reach(progress: Progress, frame: Frame, waitUntil: WaitUntil): Promise<void> {
  if (waitUntil !== "commit") await frame.until(progress, () => frame.loadStates.has(waitUntil));
}

function interrupted(url: string, by: string): Error {
  return new Error(`Navigation to "${url}" is interrupted by another navigation to "${by}"`);
}

/**
 * The old document can start a navigation while the new one commits, and Chromium then carries out
 * both. Ours has failed in that case. It is not sent again, because its request may have had an effect.
 */
async function checkStays(progress: Progress, frame: Frame, ending: Ending): Promise<void> {
  if (!ending.rivalled) return;
  const replaced = (): boolean => frame.loaderId !== ending.loaderId;
  await frame.until(progress, () => replaced() || !frame.pending);
  if (replaced()) throw interrupted(ending.url, frame.url);
}

/** Takes a frame off a page that may not let go. A blank page costs no request, so it can be tried until it stays. */
export function leave(progress: Progress, frame: Frame): Promise<unknown> {
  return progress.retry(
    async () =>
      frame.detached ||
      frame.tab.closed ||
      progress
        .within(0, (step) => navigate(step, frame, "about:blank", {}))
        .catch((error: unknown) => progress.tolerate(error)),
  );
}

/** `progress` must be this navigation's own, because its end removes the listeners. */
export async function goto(
  progress: Progress,
  frame: Frame,
  url: string,
  options: GotoOptions = {},
): Promise<Arrival> {
  const { tab } = frame;
  tab.browser.policy.checkUrl(url);
  if (frame.redirects.inReportedLoop) await leave(progress, frame);
  if (tab.closed) tab.checkAlive();
  return navigate(progress, frame, url, options);
}

async function navigate(
  progress: Progress,
  frame: Frame,
  url: string,
  { waitUntil = "load", referer }: GotoOptions,
): Promise<Arrival> {
  const { tab } = frame;
  progress.log(`navigating to "${url}", waiting until "${waitUntil}"`);
  const endings = watchEndings(progress, frame);
  const params = {
    url,
    frameId: frame.id,
    referrer: referer,
    referrerPolicy: "unsafeUrl",
  } as const;
  const { loaderId, errorText, isDownload } = await progress.race(
    frame.session.send("Page.navigate", params).catch((error: unknown) => {
      // A frame that leaves its process takes the session with it, before the reply.
      if (!(error instanceof TargetGoneError) || !frame.parent) throw error;
      return {
        loaderId: frame.pending?.loaderId ?? frame.loaderId,
        errorText: "",
        isDownload: false,
      };
    }),
  );
  if (isDownload) throw new Error("Download is starting");
  const mine = (): Ending | undefined => endings.find((end) => end.loaderId === loaderId);
  if (errorText) {
    checkRefusal(tab);
    // The error page would otherwise commit in the middle of whatever comes next.
    if (errorText !== "net::ERR_ABORTED")
      await frame.until(progress, () => mine() ?? !frame.pending);
    throw new Error(`${errorText} at ${url}`);
  }
  const earlier = endings.length;
  // The old document's last navigation can commit while ours is still on its way.
  const other = (): Ending | undefined =>
    frame.pending?.loaderId === loaderId && loaderId
      ? undefined
      : endings.slice(earlier).find((end) => end.loaderId && !end.error);
  const ending = await frame.until(progress, () => mine() ?? other());
  if (ending.error) throw new Error(`${ending.error} at ${url}`);
  if (ending.loaderId !== loaderId) throw interrupted(url, ending.url);
  await checkStays(progress, frame, ending);
  await reach(progress, frame, waitUntil);
  return { loaderId };
}

/** While a document commits, Chromium refuses commands about the history. They are sent again. */
export function onceCommitted<T>(progress: Progress, command: () => Promise<T>): Promise<T> {
  return progress.retry(() =>
    progress.race(command()).catch((error: unknown) => {
      if (error instanceof ProtocolError && error.message.includes("active page")) return undefined;
      throw error;
    }),
  );
}

async function afterCommand(
  progress: Progress,
  tab: Tab,
  waitUntil: WaitUntil,
  needsDocument: boolean,
  command: () => Promise<unknown>,
): Promise<Arrival> {
  const frame = tab.mainFrame;
  progress.log(`waiting for navigation until "${waitUntil}"`);
  const endings = watchEndings(progress, frame);
  const superseded = frame.pending?.loaderId;
  await onceCommitted(progress, command);
  const ending = await frame.until(progress, () =>
    endings.find(({ loaderId }) => (loaderId ? loaderId !== superseded : !needsDocument)),
  );
  if (ending.error) throw new Error(tab.refusal ?? ending.error);
  await checkStays(progress, frame, ending);
  if (frame.unreachableUrl) throw new Error(`${frame.loadError} at ${frame.unreachableUrl}`);
  await reach(progress, frame, waitUntil);
  return { loaderId: ending.loaderId };
}

export function reload(
  progress: Progress,
  tab: Tab,
  waitUntil: WaitUntil = "load",
): Promise<Arrival> {
  return afterCommand(progress, tab, waitUntil, true, () => tab.session.send("Page.reload", {}));
}

/** The command that goes `delta` entries through the history, if there is such an entry. Throws if the rules refuse it. */
export async function historyCommand(
  progress: Progress,
  tab: Tab,
  delta: number,
): Promise<(() => Promise<void>) | undefined> {
  const { currentIndex, entries } = await onceCommitted(progress, () =>
    tab.session.send("Page.getNavigationHistory"),
  );
  const entry = entries[currentIndex + delta];
  if (!entry) return undefined;
  tab.browser.policy.checkUrl(entry.url);
  return () => tab.session.send("Page.navigateToHistoryEntry", { entryId: entry.id });
}

/** Gives `undefined` if the history has no such entry. */
export async function traverse(
  progress: Progress,
  tab: Tab,
  delta: number,
  waitUntil: WaitUntil = "load",
): Promise<Arrival | undefined> {
  const command = await historyCommand(progress, tab, delta);
  return command && afterCommand(progress, tab, waitUntil, false, command);
}

export async function setContent(
  progress: Progress,
  frame: Frame,
  html: string,
  waitUntil: WaitUntil = "load",
): Promise<void> {
  progress.log(`setting frame content, waiting until "${waitUntil}"`);
  const world = await frame.world(progress);
  await world.call(progress, "openDocument", undefined);
  frame.loadStates.clear();
  frame.tab.report("documentOpened", frame);
  await world.call(progress, "writeDocument", html);
  await reach(progress, frame, waitUntil);
}

/**
 * Waits until a navigation that an input has just started commits or is dropped, so that the
 * next step reads the new page.
 */
export async function settleNavigation(progress: Progress, tab: Tab): Promise<void> {
  const frame = tab.mainFrame;
  if (frame.pending && !frame.pending.abandoned && !tab.closed) {
    progress.log("waiting for scheduled navigations to finish");
    await tab.until(progress, () => !frame.pending).catch(unlessClosed(tab));
  }
  checkRefusal(tab);
}

function checkRefusal(tab: Tab): void {
  const { refusal } = tab;
  tab.refusal = undefined;
  if (refusal)
    throw new Error(`The navigation was stopped. ${refusal} Do not try to reach it another way.`);
}

/**
 * Awaits a round trip to the page, after which any navigation that an input asked for is known.
 * Once one has started, Chromium holds back the reply until it commits, so that ends the wait too.
 */
export async function afterInput<T>(
  progress: Progress,
  tab: Tab,
  roundTrip: Promise<T>,
): Promise<T | undefined> {
  const step = progress.child(0);
  try {
    const navigating = tab.until(step, () => tab.mainFrame.pending?.loaderId).then(() => undefined);
    return await Promise.race([step.race(roundTrip), navigating]).catch(unlessClosed(tab));
  } finally {
    step.end();
  }
}

/** An input that closes its own tab has worked. */
export function unlessClosed(tab: Tab): (error: unknown) => undefined {
  return (error) => {
    if (tab.closed && error instanceof TargetGoneError) return undefined;
    throw error;
  };
}
