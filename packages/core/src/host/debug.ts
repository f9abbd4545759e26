import { createReplacer } from "../contract/redaction.ts";
import { hideCredentials, marksOf } from "./call/redact.ts";
import type { FacadeOptions } from "./options/options.ts";

export type DebugArea = "call" | "retry" | "recovery" | "browser" | "pool" | "service" | "ignored";

const NAMESPACE = "stagehand-facade";
const LINE_CHARS = 2_000;

/** `DEBUG` is a list of names, in which `*` stands for anything and a leading `-` leaves out. */
function parseFilter(list = ""): ((name: string) => boolean) | undefined {
  const patterns = list.split(/[\s,]+/).filter(Boolean);
  const rules = patterns.map((pattern) => {
    const source = pattern.replace(/^-/, "").replaceAll(/[^\w*]/g, "\\$&");
    return { wanted: !pattern.startsWith("-"), names: RegExp(`^${source.replaceAll("*", ".*")}$`) };
  });
  const concernsUs = (pattern: string): boolean =>
    pattern.startsWith(`${NAMESPACE}:`) ||
    (pattern.includes("*") && NAMESPACE.startsWith(pattern.slice(0, pattern.indexOf("*"))));
  if (!patterns.some(concernsUs)) return undefined;
  return (name) => {
    const matching = rules.filter(({ names }) => names.test(name));
    return matching.length > 0 && matching.every(({ wanted }) => wanted);
  };
}

const shows = parseFilter(process.env.DEBUG);

/** Whether `DEBUG` asked for any of our lines when the program started. */
export const debugging = shows !== undefined;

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
  const name = `${NAMESPACE}:${area}`;
  if (!shows?.(name)) return;
  const line = hideCredentials(hideKnown(text))
    .slice(0, LINE_CHARS)
    // A page's text must not start a line of its own, or drive the terminal.
    .replaceAll(/\p{Cc}+/gu, " ");
  process.stderr.write(`${new Date().toISOString()} ${name} ${line}\n`);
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
