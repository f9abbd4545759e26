/** What crosses between the worker and the sandbox during one run, as JSON text. */
import type { NetworkEvents } from "./network.ts";

export type LoadState = "domcontentloaded" | "load" | "networkidle";
export type WaitUntil = LoadState | "commit";

/** The name of the one function through which the sandbox reaches the worker. */
export const BINDING = "toWorker";
/** The name of the submitted code in stack traces. */
export const CODE_FILE = "run-code.js";

export interface FrameState {
  id: string;
  parent?: string;
  url: string;
  name: string;
  loadStates: LoadState[];
}

export interface WorkerState {
  id: string;
  url: string;
}

export interface PageState {
  id: string;
  /** Absent in the context that the browser began with. */
  context?: string;
  opener?: string;
  /** Parents first. */
  frames: FrameState[];
  workers: WorkerState[];
  viewport: { width: number; height: number } | null;
}

export interface HandleRef {
  id: number;
  /** The frame, or the web worker, that it lives in. */
  frame: string;
  preview: string;
  isElement: boolean;
}

export interface ErrorData {
  name: string;
  message: string;
  stack?: string;
}

export interface ConsoleEntry {
  page: string;
  worker?: string;
  type: string;
  text: string;
  args: HandleRef[];
  location: { url: string; lineNumber: number; columnNumber: number };
  timestamp: number;
}

/** Events that are always sent keep the sandbox's synchronous view of tabs and frames true. */
export interface RunEvents extends NetworkEvents {
  page: PageState;
  pageClosed: { page: string };
  pageCrashed: { page: string };
  resized: { page: string; viewport: PageState["viewport"] };
  frameAttached: { page: string; frame: FrameState };
  frameDetached: { frame: string };
  /** `loaderId` names the new document, and is absent for a navigation within the old one. */
  navigated: { frame: FrameState; loaderId?: string; error?: string };
  navigationDropped: { frame: string; error: string };
  loadStates: { frame: string; loadStates: LoadState[] };
  workerStarted: { page: string; worker: WorkerState };
  workerEnded: { worker: string };

  /** A page has called the exposed function `id`. `args` is an array in Playwright's encoding. */
  bindingCalled: { id: number; call: number; frame: string; args: unknown };
  locatorHandler: { id: number };
  /** While the run waits for a person, none of its timeouts counts. */
  paused: boolean;

  // These are sent only while their topic is subscribed to.
  dialog: { id: number; page: string; type: string; message: string; defaultValue: string };
  console: ConsoleEntry;
  pageError: {
    page: string;
    error: ErrorData;
    location: { url: string; line: number; column: number };
  };
  fileChooser: { page: string; element: HandleRef; multiple: boolean };
}

export interface RunStart {
  type: "start";
  code: string;
  args?: unknown;
  /** The JSON of `state`. */
  state: string;
  /** The isolated contexts that earlier runs left open. */
  contexts: string[];
  pages: PageState[];
  current: string;
  elementMs: number;
  navigationMs: number;
  quietWait: boolean;
  browserVersion: string;
}

/** A new `run` number starts a thread, and no `text` ends it. `more` says that the text goes on. */
export type Delivery = [run: number, text: string | undefined, more: boolean];

export type ToSandbox =
  | RunStart
  | { type: "reply"; id: number; result?: unknown; error?: ErrorData }
  | {
      [Name in keyof RunEvents]: { type: "event"; name: Name; payload: RunEvents[Name] };
    }[keyof RunEvents];
