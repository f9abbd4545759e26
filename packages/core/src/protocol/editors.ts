/** Editing text: what the worker and the page's scripts tell each other. */

/** The state of a textbox whose value is only the lines that it has drawn. */
export const PARTIAL = "partial: scope shows all";

export interface Edit {
  value: string;
  /** The text that `value` takes the place of. Without it, that is all of the text. */
  replace?: string;
}

/** `replace` was not there exactly once, so nothing was changed. */
export interface Mismatch {
  occurrences: number;
  /** Only the lines that are drawn were searched. */
  partial?: boolean;
}

/** What is left to do once the page has prepared a field for an edit. */
export type Prepared =
  /** `selectAll` is for an editor that does not draw all that has to be selected. */
  { next: "nothing" | "insert" | "selectAll" | "useLibrary" | "slide" } | Mismatch;

/** A field that holds something else than what was filled. */
export interface Unkept {
  id: string;
  /** Absent if it is masked and not empty. */
  holds?: string;
}

/** The selected text, with what is next to it, so that a part of a secret can be recognised. */
export interface Selected {
  before: string;
  text: string;
  after: string;
}

export interface Slider {
  now: number;
  min: number;
  max: number;
}

export function withUnixBreaks(text: string): string {
  return text.replaceAll(/\r\n?/g, "\n");
}

/** The part of `text` that an edit replaces, and what the text is afterwards. */
export function planEdit(
  text: string,
  { value, replace }: Edit,
): { from: number; to: number; result: string } | Mismatch {
  if (replace === undefined) return { from: 0, to: text.length, result: value };
  const from = text.indexOf(replace);
  if (from < 0) return { occurrences: 0 };
  if (text.includes(replace, from + 1))
    return { occurrences: Math.max(text.split(replace).length - 1, 2) };
  const to = from + replace.length;
  return { from, to, result: text.slice(0, from) + value + text.slice(to) };
}
