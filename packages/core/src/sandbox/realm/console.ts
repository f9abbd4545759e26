import { post } from "./link.ts";
import { show } from "./show.ts";

const MAX_LINES = 200;
const MAX_LINE_CHARS = 10_000;

let lines = 0;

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
