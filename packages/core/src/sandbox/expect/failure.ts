import { show } from "../realm/show.ts";

const MAX_CHARS = 2_000;

/** What one look at the subject found. */
export interface Finding {
  pass: boolean;
  /** Lines such as `Expected: 3`. It is a function, because only a failure needs them. */
  report(): string;
  /** The assertion fails even with `.not`. */
  undecided?: boolean;
}

export function print(value: unknown): string {
  if (typeof value === "function") return value.name || "a function";
  return cut(typeof value === "string" ? JSON.stringify(value) : show(value));
}

export function cut(text: string): string {
  return text.length > MAX_CHARS ? `${text.slice(0, MAX_CHARS).toWellFormed()}…` : text;
}

export function compared(not: boolean, expected: string, received: string): string {
  return `Expected: ${not ? "not " : ""}${expected}\nReceived: ${received}`;
}
