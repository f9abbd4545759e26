/** A step in words, for every place that shows one to a person. */
import type { Step } from "../protocol/steps.ts";

const SHOWN_CHARS = 120;

/** On one line, and without the marks that would show its characters in another order. */
function line(text: string): string {
  const flat = text.replaceAll(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ");
  return flat.length > SHOWN_CHARS ? `${flat.slice(0, SHOWN_CHARS).toWellFormed()}…` : flat;
}

function quoted(text: string): string {
  return `"${line(JSON.stringify(text).slice(1, -1))}"`;
}

export function describeElement({ role, name }: NonNullable<Step["element"]>): string {
  return name ? `${line(role)} ${quoted(name)}` : line(role);
}

function wordsFor({ kind, url, element, value, code = "" }: Step): string {
  const it = element ? describeElement(element) : "the page";
  const detail = value ? ` (${line(value)})` : "";
  switch (kind) {
    case "fill":
      return `fill ${it} with ${quoted(value ?? "")}`;
    case "type":
    case "select":
    case "upload":
      return `${kind} ${quoted(value ?? "")} in ${it}`;
    case "press":
      return `press ${line(value ?? "")} in ${it}`;
    case "check":
      return `${value === "false" ? "uncheck" : "check"} ${it}`;
    case "drag":
      return `drag ${it} to ${line(value ?? "")}`;
    case "goto":
      return `go to ${line(url)}`;
    case "back":
    case "forward":
      return `go ${kind}`;
    case "tab":
      return line(value ?? "change tabs");
    case "tool":
      return `call the page's ${it} with ${line(value ?? "")}`;
    case "script":
      return `run a script${element ? ` on ${it}` : ""}: ${line(code)}`;
    case "request":
      return `send ${line(value?.split(/\s/, 1)[0] ?? "")} to ${line(url)}`;
    default:
      return `${kind} ${it}${detail}`;
  }
}

/**
 * A step in a line of words. Long values and code are cut.
 *
 * @example
 * describeStep({ kind: "click", url, element: { role: "button", name: "Pay" } }); // click button "Pay"
 */
export function describeStep(step: Step): string {
  return wordsFor(step) + (step.dialog ? ", and accept its dialog" : "");
}
