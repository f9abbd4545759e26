import blindSpot from "embedded:script/page/input/blind-spot";
import type { Point } from "../../../protocol/geometry.ts";
import { unlessClosed } from "../../browser/navigation.ts";
import type { Browser, Tab } from "../../browser/model.ts";
import { debug } from "../../kernel/debug.ts";
import type { Progress } from "../../kernel/progress.ts";
import { CausedWork } from "./caused-work.ts";
import { PageWatch } from "./page-watch.ts";

/** The browser confirms a turn of the wheel before the page has had it. */
const LATE_MS = 500;
/** A page tells of most input once it has handled it, which is a moment after the browser confirms it. */
const USUAL_MS = 50;
const ASK_MS = 2_000;

const LOST =
  "The page did not receive this input, so it did nothing. If no other input works either, a prompt of the browser's own is in the way: open the page in a new tab.";

export type Heard = "moved" | "input";

/** Awaits the events of one input, and fails if they were lost. */
export type Receipt = (progress: Progress, events: Promise<unknown>[]) => Promise<void>;

class Counts {
  moved = 0;
  input = 0;
  /** Of the documents that went away, and could not say what they had heard. */
  gone = 0;
}

/** The browser confirms an input also when it has thrown it away, so the page must say that it came. */
export class Receipts {
  readonly #work: CausedWork;

  constructor(browser: Browser) {
    this.#work = browser.feature(CausedWork);
    for (const signal of ["moved", "input"] as const)
      browser.feature(PageWatch).on(signal, ({ tab }) => {
        const counts = tab.feature(Counts);
        // One signal may stand for a move and for other input.
        counts.moved += 1;
        if (signal === "input") counts.input += 1;
        tab.changed();
      });
    browser.on("frameDetached", ({ tab }) => (tab.feature(Counts).gone += 1));
    browser.on("navigated", ({ frame, newDocument }) => {
      frame.tab.feature(Counts).gone += Number(newDocument);
    });
  }

  /** Call it before a page can have answered. With nothing `expected`, the browser's word is enough. */
  open(tab: Tab, expected?: Heard, at?: Point): Receipt {
    const { moved, input, gone } = tab.feature(Counts);
    return async (progress, events) => {
      await progress.race(Promise.all(events)).catch(unlessClosed(tab));
      this.#work.inputEnded(tab);
      if (expected) await this.#require(progress, tab, expected, { moved, input, gone }, at);
    };
  }

  async #require(
    progress: Progress,
    tab: Tab,
    expected: Heard,
    before: Counts,
    at?: Point,
  ): Promise<void> {
    const counts = tab.feature(Counts);
    const heard = (): boolean => counts[expected] > before[expected];
    const isLeaving = (): boolean =>
      tab.closed || counts.gone > before.gone || tab.mainFrame.pending !== undefined;
    const settled = (): boolean => heard() || isLeaving();
    if (settled()) return;
    const tolerate = (error: unknown): undefined => progress.tolerate(error);
    await progress.within(USUAL_MS, (step) => tab.until(step, settled)).catch(tolerate);
    if (settled()) return;
    const unsure = await progress
      .within(ASK_MS, (step) =>
        Promise.race([tab.until(step, settled), hasBlindSpot(step, tab, at)]),
      )
      .catch(tolerate);
    if (unsure === false)
      await progress.within(LATE_MS, (step) => tab.until(step, settled)).catch(tolerate);
    if (heard()) return;
    if (unsure === false && !isLeaving()) throw new Error(LOST);
    debug("input", "went where no listener of ours can hear it");
  }
}

async function hasBlindSpot(progress: Progress, tab: Tab, at?: Point): Promise<boolean> {
  const source = `(at)=>${blindSpot}.isBlindSpot(at)`;
  const asked = tab.frames
    .values()
    .map(async ({ worlds }) =>
      worlds.utility?.callFunction(progress, source, [{ value: at }], true),
    );
  return (await Promise.all(asked)).some((answer) => answer?.value === true);
}
