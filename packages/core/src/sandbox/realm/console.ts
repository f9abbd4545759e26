import { post } from "./link.ts";

const MAX_LINES = 200;
const MAX_LINE_CHARS = 10_000;

let lines = 0;

/** JSON, but for what JSON would drop or refuse. */
export function show(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value !== "object" || value === null || value instanceof RegExp) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  const parents: unknown[] = [];
  return JSON.stringify(value, function (this: unknown, _key, item: unknown) {
    if (typeof item === "bigint" || item instanceof RegExp || item instanceof Error)
      return String(item);
    if (typeof item !== "object" || item === null) return item;
    parents.length = parents.indexOf(this) + 1;
    if (parents.includes(item)) return "[Circular]";
    const shown = item instanceof Map || item instanceof Set ? [...item] : item;
    parents.push(item, shown);
    return shown;
  });
}

export function log(text: string): void {
  lines += 1;
  if (lines > MAX_LINES + 1) return;
  const cut =
    text.length > MAX_LINE_CHARS ? `${text.slice(0, MAX_LINE_CHARS).toWellFormed()}…` : text;
  post({
    type: "log",
    text: lines > MAX_LINES ? `(Lines after the first ${MAX_LINES} were left out.)` : cut,
  });
}

function format([first, ...rest]: unknown[]): string {
  const head =
    typeof first === "string"
      ? first.replaceAll(/%[sdifoOj]/g, (mark) => (rest.length > 0 ? show(rest.shift()) : mark))
      : show(first);
  return [head, ...rest.map(show)].join(" ");
}

/** What the code logs goes back to the model with the result. */
export function captureConsole(): void {
  for (const level of ["log", "info", "debug", "dir", "table", "trace", "warn", "error"] as const) {
    const label = level === "warn" || level === "error" ? `${level}: ` : "";
    console[level] = (...values: unknown[]): void =>
      log(values.length > 0 ? label + format(values) : "");
  }
}
