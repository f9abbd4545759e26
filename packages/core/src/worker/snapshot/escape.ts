/** Keeps a page's text from passing for an ID, or for a line of our own. */
import { withUnixBreaks } from "../../protocol/editors.ts";
import { withoutIds } from "../kernel/quote.ts";

/** Starts every line in which we speak to the model. */
export const NOTE = "Note: ";

const OUR_LINE = /^[\s*]*(?:(?:note|page|url|console|changes|now showing)\s*:|failed\s*\()/i;
const BREAKS = /[\p{Cc}\u2028\u2029]/gu;

/** Text for one line of an outline. */
export function plain(text: string): string {
  return withoutIds(text.replaceAll(BREAKS, (mark) => (mark === "\t" ? mark : " ")));
}

/** A snapshot shows a page's `[0-9]` as `⟦0-9⟧`. Text that is copied from it means the former. */
export function asOnPage(text: string): string {
  return withUnixBreaks(text).replaceAll(/⟦(\s*\d+\s*-\s*\d+\s*)⟧/g, "[$1]");
}

export function quoted(text: string): string {
  return plain(JSON.stringify(text));
}

/** Quotes a line that begins as one of ours does. */
export function disown(line: string): string {
  const start = line
    .slice(0, 400)
    .replaceAll(/\p{Cf}/gu, "")
    .normalize("NFKC");
  return OUR_LINE.test(start) ? `> ${line.trimStart()}` : line;
}

export function disownAll(text: string): string {
  return text.replaceAll(/[^\n\r\u0085\u2028\u2029]+/g, disown);
}

/** At most `max` characters, and never half a surrogate pair. */
export function head(text: string, max: number): string {
  const cut = text.slice(0, Math.max(max, 0));
  return cut.length < text.length && /[\ud800-\udbff]$/.test(cut) ? cut.slice(0, -1) : cut;
}

export function shorten(text: string, max: number): string {
  return text.length > max ? `${head(text, max - 1)}…` : text;
}
