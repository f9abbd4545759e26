/** An application's document is often empty until its scripts have run. */
import type { Extent } from "../../protocol/outline.ts";
import type { Tab } from "../browser/model.ts";
import type { Progress } from "../kernel/progress.ts";
import { captureView } from "./capture.ts";
import { NOTE } from "./escape.ts";
import type { View } from "./view.ts";

/** An empty page is waited for until it is this old, and may be said to be loading for longer. */
const WAIT_MS = 2_000;
const DOUBT_MS = 15_000;
const POLL_MS = 50;
/** What is kept of the call's time for the last reading. */
const SPARE_MS = 1_000;
const PLACEHOLDER = /^\W*(loading|please wait)\b.{0,30}$/i;

function isBlank({ lines }: View): boolean {
  return lines.every(({ parts }) =>
    parts.every((part) =>
      typeof part === "string"
        ? PLACEHOLDER.test(part)
        : /^(progressbar|img|main)$/.test(part.role),
    ),
  );
}

function mayStillFill(view: View): boolean {
  return (view.ageMs ?? Infinity) < DOUBT_MS && isBlank(view);
}

/** Reads a tab, and gives a young page that shows nothing a moment to draw itself. */
export async function captureFilled(
  progress: Progress,
  tab: Tab,
  withFrames: boolean,
  extent: Extent,
): Promise<View> {
  const end = Math.min(Date.now() + WAIT_MS, progress.deadline - SPARE_MS);
  for (;;) {
    const view = await captureView(progress, tab, withFrames, extent);
    if ((view.ageMs ?? Infinity) > WAIT_MS || !isBlank(view) || Date.now() > end) return view;
    await progress.sleep(POLL_MS);
  }
}

export function noteOnEmpty(view: View): string {
  return `${NOTE}The page shows nothing${mayStillFill(view) ? " yet. It may still be loading" : ""}.`;
}
