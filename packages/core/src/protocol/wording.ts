/** Which differences between two texts leave their meaning as it is. */

/** Starts a text of a description that is a field's value. */
export const VALUE = "= ";
/** At the start of a description's record, it stands for a text that may be any or none. */
export const ANY_TEXT = "*";

const CLOCK =
  /\b\d{1,2}:\d\d:\d\d\b|\b(?:\d+|an?|a few) ?(?:s|m|h|(?:sec|second|min|minute|hour)s?) ago\b|\bjust now\b/gi;
/** "Basket (2)", "Count: 3" and "12 patients" count something, where "Invoice 7" names something. */
const COUNT = /\s*\(\d{1,3}\)|(?<=:)\s*\d{1,3}$|^\d{1,3} (?=\p{Ll})/gu;
const QUANTITY = /^(?:= )?[-+−]?(?:\d{1,2}|\p{Sc} ?[\d.,]+|[\d.,]+ ?[\p{Sc}%])$/u;
const RANGE = /\d\s?(?:[-–]|to)\s?\d[\d,]* of \d|^showing \d/i;
const PRICES = /[\s,:(–—-]*(?:\p{Sc} ?\d[\d.,]*|\d[\d.,]* ?\p{Sc})\)?/gu;
const NUMBERED =
  /#?(?:\b[A-Z]+-)*[A-Za-z\d]*\d[A-Za-z\d]*(?:[-.,:][A-Za-z]*\d[A-Za-z\d]*|-[A-Z]+\b)*/g;
const DATE_NAMES =
  /\b(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b|(?<=# ?)[ap]\.?m\b/gi;
const FILLER = /^(a|an|the|my|your|this|now|here|please|item|change|full)$/;
const SAYINGS: [RegExp, string][] = [
  [/\b(?:shopping )?(?:cart|basket|bag)\b/g, "cart"],
  [/\badd(.*) to (?:my |your |the )?cart\b/g, "add$1"],
  [/\b(?:sign|log) ?(in|out)\b/g, "log$1"],
  [/\be ?mail(?: address)?\b/g, "email"],
  [/\b(phone|pin) (?:number|code)\b/g, "$1"],
];

/** "Oats – £2" is the same good at any price. */
export function withoutPrices(text: string): string {
  return text.replaceAll(PRICES, "").trim() || text;
}

/** Writes `#` for what differs each time: a number, a reference with digits in it, and a date's names. */
export function withoutNumbers(text: string): string {
  return text.replaceAll(NUMBERED, "#").replaceAll(DATE_NAMES, "#");
}

export function withoutClocks(text: string): string {
  return text.replaceAll(CLOCK, "").trim();
}

/** A label or a heading, without what ticks or counts in it. */
export function gistOf(text: string): string {
  return withoutClocks(text).replaceAll(COUNT, "").trim() || text;
}

/** A price or a small count, which says how much and not which. */
export function isQuantity(text: string): boolean {
  return QUANTITY.test(text);
}

/** "1–50 of 230" tells how much of a list is shown, and nothing about what is beside it. */
export function isRange(text: string): boolean {
  return RANGE.test(text);
}

/**
 * Equal for labels that differ only in case, marks, plurals and words that add nothing. Any other
 * word may turn the meaning, as in "Cancel order" or "Add to wish list". `known` are texts of the
 * label's row, which it may repeat.
 */
export function meaningOf(label: string, known: string[]): string {
  const plain = (text: string): string =>
    (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
  let text = ` ${plain(gistOf(label))} `;
  for (const each of known) text = text.replace(` ${plain(each)} `, " ");
  for (const [saying, short] of SAYINGS) text = text.replaceAll(saying, short);
  const words = text.split(" ").map((word) => word.replace(/(?<=\p{L}{3}[^s])s$/u, ""));
  return words.filter((word) => word && !FILLER.test(word)).join(" ") || label;
}
