import type { BrowserContext } from "./context.ts";
import type { Frame } from "./frame.ts";
import type { Page } from "./page.ts";

/** Every page and frame that this run has known, also those that are gone. */
export const pages = new Map<string, Page>();
export const frames = new Map<string, Frame>();

/** The first is the one that the browser began with. */
export const contexts: BrowserContext[] = [];

/** A popup's first request comes before its page, and is taken to be the first context's. */
export function contextOf(page: string): BrowserContext | undefined {
  return pages.get(page)?._context ?? contexts[0];
}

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
