/** `{{name}}` in a routine, and how a value takes its place and stays text. */
import { mapTexts } from "./texts.ts";
import type { RoutineStep } from "../../protocol/routine-format.ts";

/** `{{{{` is a plain `{{`. A name with `@` is that of an element. */
export const PLACEHOLDER = /\{\{\{\{|\{\{(@?\w+)(?:\|(\w+))?\}\}/g;
export const INPUT_NAME = /^[A-Za-z]\w*$/;

const PLAIN = /^[\p{L}\p{M}\p{N} ._@-]*$/u;

/** Each gives nothing for a value that it cannot keep as text. */
export const FILTERS = {
  url: (value) => (/^\.\.?$/.test(value) ? undefined : encodeURIComponent(value.toWellFormed())),
  /** Between the quotes of a selector, of JSON or of a script. */
  quoted: (value) => (/[\n\r]/.test(value) ? undefined : value.replaceAll(/["'`$\\]/g, "\\$&")),
  regex: (value) => value.replaceAll(/[\\^$.*+?()[\]{}|/]/g, "\\$&"),
  /** Where there is no way to escape. */
  plain: (value) => (PLAIN.test(value) ? value : undefined),
  number: (value) => (/^-?\d+(\.\d+)?$/.test(value) ? value : undefined),
} satisfies Record<string, (value: string) => string | undefined>;

export type Filter = keyof typeof FILTERS;

export function placeholder(name: string, filter?: Filter): string {
  return `{{${name}${filter ? `|${filter}` : ""}}}`;
}

export function escapeBraces(text: string): string {
  return text.replaceAll("{{", "{{{{");
}

/** The same in a string, a template and a regular expression, and no code outside of them. */
function forCode(value: string): string {
  return value.replaceAll(
    /[^A-Za-z\d]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function placeholdersIn(step: RoutineStep): { name: string; filter?: string }[] {
  const found: { name: string; filter?: string }[] = [];
  mapTexts(step, (text) => {
    for (const [, name, filter] of text.matchAll(PLACEHOLDER))
      if (name) found.push({ name, filter });
    return text;
  });
  return found;
}

/**
 * Puts values in the place of their names. With `partly` the step is still one of a routine, and
 * keeps the placeholders that have no value.
 */
export function bind(
  step: RoutineStep,
  values: Record<string, string>,
  partly = false,
): RoutineStep {
  return mapTexts(step, (text, use) => {
    const bound = text.replaceAll(PLACEHOLDER, (whole, name?: string, filter?: Filter) => {
      if (!name) return partly ? whole : "{{";
      if (!Object.hasOwn(values, name)) return whole;
      const value = values[name] ?? "";
      const filtered = filter ? (FILTERS[filter](value) ?? "") : value;
      if (use === "code") return forCode(filtered);
      // A page's text is read with its white space collapsed.
      const shown = /^(label|row|around)$/.test(use)
        ? filtered.replaceAll(/\s+/g, " ").trim()
        : filtered;
      return partly ? escapeBraces(shown) : shown;
    });
    return use === "json" && bound !== text && /^\{\{\w+\|number\}\}$/.test(text)
      ? Number(bound)
      : bound;
  });
}
