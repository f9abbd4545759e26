import { beginAriaCaches, endAriaCaches } from "embedded:playwright-injected";
import type { Extent, Line as WireLine, Outline } from "../../protocol/outline.ts";
import { Reading } from "../ids/reading.ts";
import { lastRef, refFor, sweepRefs } from "../ids/refs.ts";
import { forgetSuspects, suspectedHosts } from "./hosts.ts";
import { viewTest } from "./layout.ts";
import { splitControls, type Line } from "./lines.ts";
import { beginListeners, endListeners } from "./listeners.ts";
import { nextReading } from "./long-lists.ts";
import { forgetLooks } from "./looks.ts";
import { dropEchoes } from "./shapes.ts";
import { Walk } from "./walk.ts";

/** Gives each element its number, and leaves only what the worker needs. */
function finish(lines: Line[]): WireLine[] {
  const reading = new Reading(true);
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

/**
 * The document's outline as JSON, which crosses to the worker much faster than an object.
 * `token` names the events by which the page's own world tells of its listeners.
 */
export function outline({ token, extent }: { token: string; extent: Extent }): string {
  beginAriaCaches();
  try {
    forgetSuspects();
    beginListeners(token);
    const root = document.documentElement as Element | null;
    const read = root ? new Walk(extent).read(root) : [];
    const lines = finish(dropEchoes(read.flatMap(splitControls)));
    sweepRefs();
    return JSON.stringify({
      title: document.title,
      loading: document.readyState === "loading",
      lines,
      lastRef: lastRef(),
      reading: nextReading(),
      hasSuspects: suspectedHosts().length > 0,
      ageMs: lines.length <= 2 ? ageMs() : undefined,
    } satisfies Outline);
  } finally {
    endAriaCaches();
    endListeners();
    forgetLooks();
  }
}
