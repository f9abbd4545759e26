/** Narrows an outline to the lines that have a text, with what is needed to understand them. */
import { PARTIAL } from "../../protocol/editors.ts";
import { VALUE_CHARS } from "./render.ts";
import {
  endOf,
  itemsIn,
  leadOf,
  levelOf,
  parentsOf,
  type ViewItem,
  type ViewLine,
} from "./view.ts";

/** A list item or card of up to this many lines is shown whole around a match. */
const RECORD_LINES = 12;
const NEIGHBOUR_CHARS = 300;
const AROUND_CHARS = 80;
const MAX_EXCERPTS = 8;

function normal(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replaceAll(/\p{M}|~~/gu, "")
    .replaceAll(/[‘’]/g, "'")
    .replaceAll(/\s+/g, " ");
}

function readable({ parts }: ViewLine): string {
  return parts.map((part) => (typeof part === "string" ? part : (part.name ?? ""))).join("");
}

function searchable(line: ViewLine): string {
  const extras = itemsIn(line).flatMap(
    ({ role, name = "", text, value, placeholder, hint, options = [] }) => [
      `${role} "${name}"`,
      text,
      value,
      placeholder,
      hint,
      ...options,
    ],
  );
  return normal([readable(line), ...extras].join(" "));
}

/** A list item, a card, or a row that takes clicks. */
function startsRecord(lines: ViewLine[], index: number): boolean {
  const line = lines[index];
  if (!line || line.bullet) return line !== undefined;
  const holdsMore = line.parts.length > 1 ? line.record === true : endOf(lines, index) > index + 1;
  return leadOf(line)?.role === "clickable" && holdsMore;
}

function keepHolders(kept: Set<number>, parents: number[]): void {
  for (const index of kept) if ((parents[index] ?? -1) >= 0) kept.add(parents[index] ?? 0);
}

/** For each line, the heading that it stands under, or -1. A heading's section ends with the group that holds it. */
function headingsOf(lines: ViewLine[]): number[] {
  const open: number[] = [];
  return lines.map((line, index) => {
    const level = line.bullet ? undefined : levelOf(line);
    const ends = (heading: ViewLine | undefined): boolean =>
      heading !== undefined &&
      (heading.depth > line.depth ||
        (heading.depth === line.depth && (level ?? 7) <= (levelOf(heading) ?? 0)));
    while (ends(lines[open.at(-1) ?? -1])) open.pop();
    const above = open.at(-1) ?? -1;
    if (level) open.push(index);
    return above;
  });
}

/** Adds the headings without which a line would seem to stand under another that is shown. */
function keepTrueHeadings(lines: ViewLine[], kept: Set<number>, headings: number[]): void {
  for (let size = 0; size < kept.size;) {
    size = kept.size;
    const shown = [...kept].filter((index) => lines[index]).toSorted((one, other) => one - other);
    const seeming = headingsOf(shown.map((index) => lines[index] as ViewLine));
    for (const [at, index] of shown.entries())
      if ((seeming[at] ?? -1) >= 0) kept.add(headings[index] ?? -1);
  }
}

/** The parts of a long value that have any of the words. */
function excerpts(value: string, needles: string[]): string | undefined {
  const places: number[] = [];
  let folded = "";
  for (const { 0: piece, index } of value.matchAll(/\s+|./gsu)) {
    folded += normal(piece);
    while (places.length < folded.length) places.push(index);
  }
  const spans: [number, number][] = [];
  const pattern = new RegExp(
    needles.map((needle) => needle.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|"),
    "g",
  );
  for (const { 0: found, index } of folded.matchAll(pattern)) {
    const from = Math.max((places[index] ?? 0) - AROUND_CHARS, 0);
    const to = (places[index + found.length] ?? value.length) + AROUND_CHARS;
    const last = spans.at(-1);
    if (last && from <= last[1]) last[1] = to;
    else if (spans.push([from, to]) === MAX_EXCERPTS) break;
  }
  if (spans.length === 0) return undefined;
  const joined = spans.map(([from, to]) => value.slice(from, to).toWellFormed()).join("…");
  return `${spans[0]?.[0] ? "…" : ""}${joined}${(spans.at(-1)?.[1] ?? 0) < value.length ? "…" : ""}`;
}

/** Brings forward what was sought, where an item is too long to be shown whole. */
function showingMatch(item: ViewItem, needles: string[]): ViewItem {
  const { options, value = "", states = [] } = item;
  const found = (option: string): number =>
    Number(needles.every((needle) => normal(option).includes(needle)));
  if (options)
    return { ...item, options: options.toSorted((one, other) => found(other) - found(one)) };
  const parts = value.length > VALUE_CHARS ? excerpts(value, needles) : undefined;
  return parts ? { ...item, value: parts, states: [...new Set([...states, PARTIAL])] } : item;
}

/** The lines that have the text, or failing that all its words, with what surrounds them. */
export function matching(lines: ViewLine[], text: string): { lines: ViewLine[]; count: number } {
  const texts = lines.map(searchable);
  const phrase = normal(text).trim();
  const having = (needles: string[]): number[] =>
    [...texts.keys()].filter((index) => needles.every((needle) => texts[index]?.includes(needle)));
  const exact = having([phrase]);
  const sought = exact.length > 0 ? [phrase] : phrase.split(" ");
  const hits = exact.length > 0 ? exact : having(sought);
  const parents = parentsOf(lines);
  const headings = headingsOf(lines);
  const kept = new Set<number>();
  for (const hit of hits) {
    const isHeading = levelOf(lines[hit]) !== undefined && !lines[hit]?.bullet;
    kept.add(hit).add(isHeading ? -1 : (headings[hit] ?? -1));
    const parent = parents[hit] ?? -1;
    const record =
      startsRecord(lines, hit) || leadOf(lines[hit])?.kind === "group"
        ? hit
        : startsRecord(lines, parent)
          ? parent
          : -1;
    const end = record < 0 ? 0 : Math.min(endOf(lines, record), record + RECORD_LINES);
    for (let index = Math.max(record, 0); index < end; index++) kept.add(index);
    // A row needs its table's header, not its neighbours.
    if (/^(table|grid|treegrid)$/.test(leadOf(lines[parent])?.role ?? "")) kept.add(parent + 1);
    else if (record < 0) {
      for (const near of isHeading ? [hit + 1] : [hit - 1, hit + 1]) {
        const line = lines[near];
        if (line && parents[near] === parent && readable(line).length <= NEIGHBOUR_CHARS)
          kept.add(near);
      }
    }
  }
  keepHolders(kept, parents);
  keepTrueHeadings(lines, kept, headings);
  const narrowed = lines
    .filter((_, index) => kept.has(index))
    .map((line) => ({
      ...line,
      parts: line.parts.map((part) =>
        typeof part === "string" ? part : showingMatch(part, sought),
      ),
    }));
  return { lines: narrowed, count: hits.length };
}
