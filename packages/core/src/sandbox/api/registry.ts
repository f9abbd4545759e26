/** The run's contexts, pages and frames, as their helpers know them. The classes import the helpers. */
import type * as playwright from "playwright-core";
import type { FrameState, PageState } from "../../protocol/run-messages.ts";
import type { Events, Wait } from "./events.ts";
import type { Owner } from "./owner.ts";

interface PageOrContext {
  readonly _timeout: number;
  readonly _navigationTimeout: number;
  readonly _routes: { readonly owner: Owner };
}

interface ContextInternals extends PageOrContext {
  /** Absent for the context that the browser began with. */
  readonly _id: string | undefined;
  readonly _quietWait: boolean;
}

interface PageInternals extends PageOrContext {
  readonly _id: string;
  readonly _frame: KnownFrame;
  readonly _context: KnownContext;
  _viewport: PageState["viewport"];
  _closed: boolean;
  /** Emits an event that a page and its context both have. Gives true if anyone listened. */
  _emitWithContext(event: string, payload: unknown): boolean;
  /** Ends a wait when this page goes away, unless that is what it waits for. */
  _guard<T>(waiter: Wait<T>, awaited?: string): void;
  frames(): KnownFrame[];
}

interface FrameInternals {
  readonly _id: string;
  readonly _page: KnownPage;
  _state: FrameState;
  _detached: boolean;
}

export type KnownContext = ContextInternals & Events & playwright.BrowserContext;
export type KnownPage = PageInternals & Events & playwright.Page;
export type KnownFrame = FrameInternals & Events & playwright.Frame;

/** Every page and frame that this run has known, also those that are gone. */
export const pages = new Map<string, KnownPage>();
export const frames = new Map<string, KnownFrame>();

/** Those that are open, by their IDs. The one that the browser began with is first, and has none. */
export const contexts = new Map<string | undefined, KnownContext>();

export function frameById(id: string): KnownFrame {
  const frame = frames.get(id);
  if (!frame) throw new Error("Frame was detached");
  return frame;
}

export function pageById(id: string): KnownPage {
  const page = pages.get(id);
  if (!page) throw new Error("Target page, context or browser has been closed");
  return page;
}
