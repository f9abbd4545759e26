import { beginAriaCaches, endAriaCaches } from "embedded:playwright-injected";
import type { Outline } from "../../protocol/outline.ts";
import { Reading } from "../ids/reading.ts";
import { lastRef, refFor, sweepRefs } from "../ids/refs.ts";
import { splitControls } from "./lines.ts";
import { forgetListeners } from "./listeners.ts";
import { dropEchoes } from "./shapes.ts";
import { Walk } from "./walk.ts";

/** The document's outline as JSON, which crosses to the worker much faster than an object. */
export function outline(): string {
  beginAriaCaches();
  try {
    const root = document.documentElement as Element | null;
    const lines = dropEchoes((root ? new Walk().read(root) : []).flatMap(splitControls));
    const reading = new Reading(true);
    for (const line of lines) {
      line.nested = undefined;
      for (const part of line.parts) {
        if (typeof part === "string" || !part.element) continue;
        part.ref = refFor(part.element, part.kind === "control", reading);
        part.element = undefined;
      }
    }
    sweepRefs();
    const loading = document.readyState === "loading";
    return JSON.stringify({
      title: document.title,
      loading,
      lines,
      lastRef: lastRef(),
    } satisfies Outline);
  } finally {
    endAriaCaches();
    forgetListeners();
  }
}
