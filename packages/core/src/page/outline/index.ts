import { beginAriaCaches, endAriaCaches } from "embedded:playwright-injected";
import type { Extent, Line as WireLine, Outline } from "../../protocol/outline.ts";
import { actedRef, giveRefs, lastRef } from "../ids/refs.ts";
import { nextTask } from "../activity/scheduling.ts";
import { ALARM_CHARS, ALARMS } from "./alarms.ts";
import { nextReading } from "./entries.ts";
import { forgetColumns } from "./columns.ts";
import { switchOnFlutter } from "./flutter.ts";
import { forgetSuspects, suspectedHosts } from "./hosts.ts";
import { viewTest } from "./layout.ts";
import { itemsOf, splitControls, type Line } from "./lines.ts";
import { beginListeners, endListeners } from "./listeners.ts";
import { forgetLooks } from "./looks.ts";
import { markModal } from "./modal.ts";
import { dropEchoes } from "./shapes.ts";
import { Walk } from "./walk.ts";

function isAlarm({ source }: Line): boolean {
  const box = (source instanceof Element ? source : source.parent).closest(ALARMS);
  return box !== null && box.textContent.trim().length <= ALARM_CHARS;
}

/** Gives each element its number, and leaves only what the worker needs. */
function finish(walked: Line[], isFirst: boolean): WireLine[] {
  const isInView = viewTest();
  for (const line of walked) line.inView = (!line.unread && isInView(line.source)) || undefined;
  const lines = markModal(walked);
  giveRefs(
    itemsOf(lines).filter(({ element }) => element),
    isFirst,
  );
  return lines.map((line) => {
    const { depth, parts, bullet, record, inView, front, box, cards, entry, changedAt, unread } =
      line;
    const alarm = (inView && isAlarm(line)) || undefined;
    return {
      depth,
      parts,
      bullet,
      record,
      inView,
      front,
      alarm,
      box,
      cards,
      entry,
      changedAt,
      unread,
    };
  });
}

function ageMs(): number | undefined {
  if (!document.querySelector("script")) return undefined;
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const parsedAt = navigation?.domContentLoadedEventEnd;
  return parsedAt ? performance.now() - parsedAt : 0;
}

type Request = { token: string; extent: Extent };
type Reply = [json: string, ...suspects: Element[]];

/** `token` names the events by which the page's own world tells of its listeners. */
function read({ token, extent }: Request, isFirst: boolean): Reply {
  beginAriaCaches();
  try {
    forgetSuspects();
    beginListeners(token);
    const root = document.documentElement as Element | null;
    const walked = root ? new Walk(extent).read(root) : [];
    const acted = actedRef();
    const lines = finish(dropEchoes(walked.flatMap(splitControls)), isFirst);
    const json = JSON.stringify({
      title: document.title,
      loading: document.readyState === "loading",
      lines,
      acted,
      lastRef: lastRef(),
      reading: nextReading(),
      ageMs: lines.length <= 2 ? ageMs() : undefined,
    } satisfies Outline);
    return [json, ...suspectedHosts()];
  } finally {
    endAriaCaches();
    endListeners();
    forgetLooks();
    forgetColumns();
  }
}

/**
 * The document's outline as JSON, which crosses to the worker much faster than an object, and the
 * elements that may have a closed shadow root.
 */
export function outline(request: Request): Reply | Promise<Reply> {
  const building = switchOnFlutter();
  if (building) return building.then(() => outline(request));
  // At first all controls are new. In a task of its own, the reply can leave before they have been identified.
  return lastRef() > 0 ? read(request, false) : nextTask().then(() => read(request, true));
}
