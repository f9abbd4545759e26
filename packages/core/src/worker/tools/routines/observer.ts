/** Watches what a step does to the browser, in the same way for a recording and for its replay. */
import { limits } from "../../../contract/limits.ts";
import type { PageLines } from "../../../protocol/routines.ts";
import type { CallContext } from "../../browser/call-context.ts";
import type { Browser, Frame } from "../../browser/model.ts";
import { wasActedIn } from "../../elements/attempts.ts";
import type { Download } from "../../features/downloads/download.ts";
import { Downloads } from "../../features/downloads/downloads.ts";
import { Recovery } from "../../features/recovery/recovery.ts";
import type { Progress } from "../../kernel/progress.ts";
import { ViewersByFacade } from "../../person/viewers.ts";
import { loadProblemOf } from "../../snapshot/load-problem.ts";
import { patiently } from "../action-effects.ts";
import type { PageState } from "./effects.ts";

const READ_MS = 3_000;

/** A query, and a fragment that is no route, hold what varies. */
export function addressOfPage(browser: Browser, url: string): string {
  const [, page = "", route = ""] = /^([^?#]*)[^#]*(#!?[\w-]*\/[^?]*)?/.exec(url) ?? [];
  return browser.secrets.redact(page + route);
}

/** The downloads that have begun since they were last taken. Made only for routines. */
export class NewDownloads {
  #downloads: Download[] = [];

  constructor(browser: Browser) {
    browser.feature(Downloads).on("download", (download) => {
      this.#downloads = [...this.#downloads.slice(1 - limits.files), download];
    });
  }

  take(): Download[] {
    return this.#downloads.splice(0);
  }
}

/** How often a person has used the browser through this facade. */
export function personInputsOf({ browser, settings }: CallContext): number {
  return browser.feature(ViewersByFacade).of(settings.facade).inputs;
}

export function fileNameOf({ path, name }: Download): string {
  return path?.split(/[\\/]/).at(-1) ?? name;
}

async function linesIn(progress: Progress, frame: Frame): Promise<PageLines[]> {
  try {
    return [await (await frame.world(progress)).call(progress, "pageLines", undefined)];
  } catch (error) {
    return progress.tolerate(error) ?? [];
  }
}

/** The current tab, less the frames of third parties. Gives nothing between two documents. */
export async function readPage(
  call: CallContext,
): Promise<(PageState & { problem?: string }) | undefined> {
  const { browser } = call;
  const tab = await browser.feature(Recovery).currentTab(call.progress);
  const { mainFrame } = tab;
  const inner = [...tab.frames.values()].filter(
    (frame) =>
      frame.parent &&
      frame.worlds.utility &&
      (frame.origin === mainFrame.origin || wasActedIn(frame)),
  );
  let read: PageLines[][] = [];
  await patiently(call.progress, READ_MS, async (step) => {
    read = await Promise.all([mainFrame, ...inner].map((frame) => linesIn(step, frame)));
  });
  if (!read[0]?.length) return undefined;
  const all = browser.secrets.redactValue(read.flat()) as PageLines[];
  return {
    url: addressOfPage(browser, tab.url),
    lines: all.flatMap(({ lines }) => lines),
    headings: all.flatMap(({ headings }) => headings),
    alarms: all.flatMap(({ alarms }) => alarms),
    problem: loadProblemOf(mainFrame),
  };
}
