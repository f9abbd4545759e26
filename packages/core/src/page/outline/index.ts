import { beginAriaCaches, endAriaCaches } from "embedded:playwright-injected";
import type { Extent, Line as WireLine, Outline } from "../../protocol/outline.ts";
import { Reading } from "../ids/reading.ts";
import { lastRef, refFor, identifyNewRefs, identifyNewRefsSoon } from "../ids/refs.ts";
import { nextTask } from "../activity/scheduling.ts";
import { nextReading } from "./entries.ts";
import { forgetColumns } from "./columns.ts";
import { switchOnFlutter } from "./flutter.ts";
import { forgetSuspects, suspectedHosts } from "./hosts.ts";
import { viewTest } from "./layout.ts";
import { splitControls, type Line } from "./lines.ts";
import { beginListeners, endListeners } from "./listeners.ts";
import { forgetLooks } from "./looks.ts";
import { dropEchoes } from "./shapes.ts";
import { Walk } from "./walk.ts";

/** Gives each element its number, and leaves only what the worker needs. */
function finish(lines: Line[], reading: Reading): WireLine[] {
  const isInView = viewTest();
  return lines.map((line) => {
    const { depth, parts, bullet, record, box, cards, entry, changedAt, unread } = line;
    for (const part of parts) {
      if (typeof part === "string" || !part.element) continue;
      part.ref = refFor(part.element, part.kind === "control", reading);
      part.element = undefined;
    }
    const inView = (!unread && isInView(line.source)) || undefined;
    return { depth, parts, bullet, record, inView, box, cards, entry, changedAt, unread };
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
function read({ token, extent }: Request, reading: Reading): Reply {
  beginAriaCaches();
  try {
    forgetSuspects();
    beginListeners(token);
    const root = document.documentElement as Element | null;
    const walked = root ? new Walk(extent).read(root) : [];
    const lines = finish(dropEchoes(walked.flatMap(splitControls)), reading);
    const json = JSON.stringify({
      title: document.title,
      loading: document.readyState === "loading",
      lines,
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
  const reading = new Reading(true);
  if (lastRef() > 0) {
    const reply = read(request, reading);
    identifyNewRefs(reading);
    return reply;
  }
  // All controls are new. In a task of its own, the reply can leave before they have been identified.
  return nextTask().then(() => {
    const reply = read(request, reading);
    identifyNewRefsSoon(reading);
    return reply;
  });
}
