/** Finds the values of inputs in what was recorded, and judges whether their places are clear. */
import { escapeBraces, FILTERS, placeholder, type Filter } from "./placeholders.ts";
import type { Use } from "./texts.ts";
import type { RoutineElement } from "../../protocol/routine-format.ts";

const WORD = /[\p{L}\p{M}\p{N}]/u;
/** These scripts put no space between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const ORIGIN = /^(?:[a-z][\w+.-]*:\/\/[^/?#]*)?/i;
const FIELD = /^(textbox|searchbox|combobox|spinbutton)$/;

interface Hit {
  name: string;
  start: number;
  end: number;
}

interface Place {
  name: string;
  use: Use;
  step: number;
  /** It is the whole label of a field or a button. */
  isCaption: boolean;
}

export interface Spelling {
  /** For a value that follows this text. */
  filterAfter?: (before: string) => Filter | undefined;
  anyCase?: boolean;
  /** Writes what is not a value. */
  rest?: (text: string) => string;
  element?: RoutineElement | undefined;
}

/** "1" and "M" turn up in many places by chance. */
function isShort(value: string): boolean {
  return /^(\d{1,3}|[\p{ASCII}]{1,2})$/u.test(value);
}

function joins(one = "", other = ""): boolean {
  return WORD.test(one) && WORD.test(other) && !UNSPACED.test(one + other);
}

/** A value as an address may spell it, or as a page shows it. */
function patternOf(value: string, inUrl: boolean): string {
  if (!inUrl) return FILTERS.regex(value.trim()).replaceAll(/\s+/g, "\\s+");
  const spellings = (char: string): string => {
    const code = char.codePointAt(0) ?? 0;
    const escaped =
      code < 128 ? `%${code.toString(16).padStart(2, "0")}` : encodeURIComponent(char);
    const forms = [
      char,
      escaped.toUpperCase(),
      escaped.toLowerCase(),
      ...(char === " " ? ["+"] : []),
    ];
    return `(?:${forms.map(FILTERS.regex).join("|")})`;
  };
  return Array.from(value.toWellFormed(), spellings).join("");
}

export class InputPlaces {
  readonly #inputs: [name: string, value: string][];
  readonly #places: Place[] = [];
  readonly #doubts: string[] = [];
  /** The number of the step that is being read. */
  step = 0;

  constructor(inputs: Record<string, string>) {
    // "Ann Lee" is found before "Ann".
    this.#inputs = Object.entries(inputs).toSorted(([, a], [, b]) => b.length - a.length);
  }

  has(text: string): boolean {
    return this.#hits(text, "row", false).length > 0;
  }

  nameOf(value: string): string | undefined {
    return this.#inputs.find(([, each]) => each === value)?.[0];
  }

  /** Writes a placeholder for each value in the text. */
  mark(text: string, use: Use, spelling: Spelling = {}): string {
    const { filterAfter, anyCase = use === "effect", rest = escapeBraces, element } = spelling;
    const inUrl = use === "url" || filterAfter?.(text) === "url";
    const hits = this.#hits(text, inUrl ? "url" : use, anyCase);
    if (!/^(typed|json|around|effect)$/.test(use)) this.#doubtOtherCase(text, use, inUrl, hits);
    let [marked, at] = ["", 0];
    for (const { name, start, end } of hits) {
      const filter = inUrl ? (start > 0 ? "url" : undefined) : filterAfter?.(text.slice(0, start));
      marked += rest(text.slice(at, start)) + placeholder(name, filter);
      at = end;
      const role = use === "label" && end - start === text.length ? (element?.role ?? "") : "";
      const isCaption = FIELD.test(role) || role === "button";
      this.#places.push({ name, use, step: this.step, isCaption });
    }
    return marked + rest(text.slice(at));
  }

  /** For a place that has its placeholder already. */
  count(name: string, use: Use): void {
    this.#places.push({ name, use, step: this.step, isCaption: false });
  }

  doubt(name: string, why: string): void {
    this.#doubts.push(`The place of the input ${name} is ambiguous: ${why}.`);
  }

  /** `settled` are the inputs of a routine that is being mended, whose places were judged before. */
  problem(settled: string[]): string | undefined {
    for (const [name, value] of this.#inputs) {
      const twin = this.#inputs.find(([other, each]) => other !== name && each === value)?.[0];
      const places = this.#places.filter(
        (place) => place.name === name && place.use !== "around" && place.use !== "effect",
      );
      const steps = [...new Set(places.map(({ step }) => step))];
      const typed = places.find(({ use }) => use === "typed");
      const caption = places.find(({ isCaption }) => isCaption);
      if (twin && places.length > 0)
        this.doubt(name, `${twin} has the same value. Record it with values that differ`);
      else if (isShort(value) && places.length > 1)
        this.doubt(
          name,
          `so short a value is in step ${steps.join(" and ")} more than once. Record it with a rarer one`,
        );
      else if (typed && caption && caption.step <= typed.step)
        this.doubt(
          name,
          `step ${typed.step} enters its value, which is also the label of a control in step ${caption.step}`,
        );
      else if (places.length === 0 && !twin && !settled.includes(name))
        this.#doubts.push(
          `The input ${name} occurs nowhere: no step enters ${JSON.stringify(value.slice(0, 80))}, goes to it, or picks an element by it.`,
        );
    }
    return this.#doubts[0];
  }

  /** Left as it is, such a place would take every replay to what was recorded. */
  #doubtOtherCase(text: string, use: Use, inUrl: boolean, hits: Hit[]): void {
    for (const { name, start, end } of this.#hits(text, inUrl ? "url" : use, true)) {
      if (hits.some((hit) => hit.start < end && start < hit.end)) continue;
      if (!inUrl && end - start < text.length) continue;
      this.doubt(name, `step ${this.step} spells it ${JSON.stringify(text.slice(start, end))}`);
    }
  }

  #hits(text: string, use: Use, anyCase: boolean): Hit[] {
    const hits: Hit[] = [];
    const host = use === "url" ? (ORIGIN.exec(text)?.[0].length ?? 0) : 0;
    for (const [name, value] of this.#inputs) {
      if (!value.trim()) continue;
      if (text === value) return [{ name, start: 0, end: text.length }];
      if (isShort(value) && use !== "typed" && use !== "url") continue;
      const pattern = new RegExp(patternOf(value, use === "url"), anyCase ? "gi" : "g");
      for (const { 0: found, index: start } of text.matchAll(pattern)) {
        const end = start + found.length;
        const before = text.slice(Math.max(start - 3, 0), start).replace(/%..$|\\[nt]$/, " ");
        if (joins(before.at(-1), found[0]) || joins(found.at(-1), text[end])) continue;
        if (start > 0 && start < host) continue;
        if (!hits.some((hit) => hit.start < end && start < hit.end))
          hits.push({ name, start, end });
      }
    }
    return hits.toSorted((one, other) => one.start - other.start);
  }
}
