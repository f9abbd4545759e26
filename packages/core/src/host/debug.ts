import createDebug from "debug";
import { createReplacer } from "../contract/redaction.ts";
import { hideCredentials, marksOf } from "./call/redact.ts";
import type { FacadeOptions } from "./options/options.ts";

const AREAS = ["call", "retry", "recovery", "browser", "pool", "service", "ignored"] as const;
export type DebugArea = (typeof AREAS)[number];

const NAMESPACE = "stagehand-facade";
const LINE_CHARS = 2_000;

/** Whether `DEBUG` asked for any of our lines when the program started. */
export const debugging =
  AREAS.some((area) => createDebug.enabled(`${NAMESPACE}:${area}`)) ||
  (process.env.DEBUG ?? "").includes(`${NAMESPACE}:`);

/** Of every facade in the process, since a line does not know which one it is about. */
const marks = new Map<string, string>();
let hideKnown = createReplacer([]);

/** Keeps the secrets and credentials of these options out of the log. */
export function hideFromDebug(options: FacadeOptions): void {
  if (!debugging) return;
  for (const [value, mark] of marksOf(options)) marks.set(value, mark);
  hideKnown = createReplacer([...marks]);
}

function print(area: string, text: string): void {
  const log = createDebug(`${NAMESPACE}:${area}`);
  if (!log.enabled) return;
  const line = hideCredentials(hideKnown(text))
    .slice(0, LINE_CHARS)
    // A page's text must not start a line of its own, or drive the terminal.
    .replaceAll(/\p{Cc}+/gu, " ");
  log("%s", line);
}

/** Writes a line to stderr if `DEBUG` asks for it. Pass a function for text that costs to make. */
export function debug(area: DebugArea, text: string | (() => string)): void {
  if (debugging) print(area, typeof text === "string" ? text : text());
}

/** Prints the lines that came in a reply of the worker. */
export function debugFromWorker(lines: readonly { area: string; text: string }[] = []): void {
  for (const { area, text } of lines) print(`worker:${area}`, text);
}

/** An error with its causes, on one line. */
export function describeError(error: unknown, depth = 0): string {
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause !== undefined && depth < 3 && describeError(error.cause, depth + 1);
  return `${error.name}: ${error.message}${cause ? ` (caused by ${cause})` : ""}`;
}
