import type { BrowserContext } from "./context.ts";
import type { Frame } from "./frame.ts";
import type { Page } from "./page.ts";

/** Every page and frame that this run has known, also those that are gone. */
export const pages = new Map<string, Page>();
export const frames = new Map<string, Frame>();

/** Those that are open, by their IDs. The one that the browser began with is first, and has none. */
export const contexts = new Map<string | undefined, BrowserContext>();

export function frameById(id: string): Frame {
  const frame = frames.get(id);
  if (!frame) throw new Error("Frame was detached");
  return frame;
}

export function pageById(id: string): Page {
  const page = pages.get(id);
  if (!page) throw new Error("Target page, context or browser has been closed");
  return page;
}
