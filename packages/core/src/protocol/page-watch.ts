/**
 * What the script in `page/main-world/watch` and the rest say to each other. It runs among the
 * page's own scripts, so a page can forge any of this.
 */

/** The protocol's binding, which is given `SIGNAL DETAIL`. */
export const WATCH_BINDING = "__stagehandFacadeWatch";

/**
 * - `work`: the detail is what is under way now, as a `Work`, or empty if nothing is.
 * - `moved`, `input`: the same, after the mouse has moved, or other input has arrived.
 * - `caused`: the same, after an input with no trusted event, such as choosing an option.
 * - `asked`: the detail is a `Prompt`, and what it was about.
 */
export type Signal = "moved" | "input" | "caused" | "work" | "asked";

/** How long after an input the page is waited for. */
export const BOUND_MS = 2_000;

/** A request is followed by its address. */
export type Work = "task" | "frame" | "timer" | "worker" | "socket" | "request";

export type Prompt = "app" | "passkey" | "print" | "permission" | "chooser" | "file";

/** Events on `window`, which every world of a document can send. */
export const WATCH_EVENTS = {
  /** What the page does next is caused by us. */
  cause: "stagehand-facade:cause",
  /** What is under way is no longer waited for. */
  drop: "stagehand-facade:drop",
  /** The script cancels this one, to show that it is listening. */
  probe: "stagehand-facade:probe",
  /** The script cancels this one if the last input that it heard left a list or a calendar open. */
  picker: "stagehand-facade:picker",
} as const;

/** Matches an address that the browser would hand to another program. */
export const APP_ADDRESS =
  /^(?!(?:https?|wss?|about|blob|data|file|filesystem|javascript|view-source|devtools|chrome[a-z-]*):)[a-z][a-z\d+.-]*:/i;
