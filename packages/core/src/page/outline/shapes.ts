/** How the lines inside an element are arranged, given what the element is. */
import type { Found } from "./describe.ts";
import { classOf, covers, hasWords, matches } from "./dom.ts";
import {
  SEPARATORS,
  indent,
  itemsOf,
  joinParts,
  sizeOf,
  textOf,
  type Line,
  type Part,
} from "./lines.ts";

const RECORD_CHARS = 200;
const RECORD_LINES = 8;
const CARD_LINES = 16;

function isFlat(lines: Line[]): boolean {
  return lines.every(({ depth, nested }) => depth === 0 && !nested) && !holdsGroup(lines);
}

function holdsGroup(lines: Line[]): boolean {
  return lines.some(({ parts: [first] }) => typeof first === "object" && first.kind === "group");
}

function fitsOneLine(lines: Line[]): boolean {
  return lines.length <= RECORD_LINES && isFlat(lines) && sizeOf(lines) <= RECORD_CHARS;
}

function oneLine(lines: Line[], parts: Part[]): Line {
  return { depth: 0, parts, source: (lines[0] as Line).source };
}

/** Boxes that stand side by side read as one line. `between` goes where text meets text. */
export function asRun(lines: Line[], between: string): Line[] {
  const plain = lines.length > 1 && fitsOneLine(lines) && !lines.some(({ record }) => record);
  if (!plain || itemsOf(lines).some(({ kind }) => kind === "heading")) return lines;
  return [oneLine(lines, joinParts(lines, between))];
}

/** A list item or a card. What it holds must be seen to belong together. */
export function asRecord(lines: Line[], bullet: string): Line[] {
  const [first] = lines;
  if (!first) return lines;
  const isLone = itemsOf([first]).length === 1 && !hasWords(textOf([first]));
  if (isLone && SEPARATORS.test(textOf([first]))) first.parts = itemsOf([first]);
  const own = lines.length <= RECORD_LINES && isFlat(lines) ? lines : [first];
  const telling = hasWords(textOf(own)) || itemsOf(own).length > 1;
  const head = own.length > 1 && fitsOneLine(own) ? oneLine(own, joinParts(own, " · ")) : first;
  const rest = head === first ? lines.slice(1) : [];
  if (first.nested || holdsGroup([first])) return lines;
  head.nested = true;
  head.record = true;
  if (telling || bullet !== "*" || rest.some(({ nested }) => !nested)) head.bullet = bullet;
  return [head, ...indent(rest)];
}

export function looksLike(element: Element, other: Element | null): boolean {
  if (other?.localName !== element.localName) return false;
  const [name] = classOf(element).split(" ", 1);
  if (
    name !== classOf(other).split(" ", 1)[0] ||
    other.firstElementChild?.localName !== element.firstElementChild?.localName
  )
    return false;
  return name !== "" || other.childElementCount === element.childElementCount;
}

/** Whether an element is one of a run of like ones, as the rows of a list that is made of `<div>`. */
export function isRepeated(element: Element): boolean {
  return (
    looksLike(element, element.nextElementSibling) ||
    looksLike(element, element.previousElementSibling)
  );
}

export function isCard(lines: Line[]): boolean {
  if (lines.length > CARD_LINES || lines.some(({ bullet }) => bullet)) return false;
  const items = itemsOf(lines);
  const controls = items.filter(({ kind }) => kind === "control");
  const acts = controls.some(({ role }) => role !== "link");
  const told = hasWords(textOf(lines)) || items.some(({ role }) => /^(heading|link)$/.test(role));
  // Prose has links too. A card of links alone starts with one, or with its picture or title.
  const isTitled = typeof lines[0]?.parts[0] === "object";
  return acts
    ? told
    : isTitled && controls.length > 0 && lines.length > 1 && hasWords(textOf(lines));
}

/** Whether each child is one short line, as the fields of a record are. */
export function isFieldList(element: Element, lines: Line[]): boolean {
  return (
    element.localName === "div" &&
    lines.length > 1 &&
    lines.length === element.childElementCount &&
    fitsOneLine(lines) &&
    hasWords(textOf(lines)) &&
    !lines.some(({ record }) => record) &&
    itemsOf(lines).every(({ role }) => role === "link" || role === "img")
  );
}

/** Puts `item` before its content: on the same line if that is short, and otherwise above it. */
export function asHolder(item: Found, lines: Line[], source: Element): Line[] {
  const [only] = lines;
  if (only && lines.length === 1 && !holdsGroup(lines))
    return [{ ...only, parts: [item, ...only.parts], record: true }];
  if (only && fitsOneLine(lines))
    return [{ ...oneLine(lines, [item, ...joinParts(lines, " · ")]), record: true }];
  return [{ depth: 0, parts: [item], source }, ...indent(lines)];
}

/** A landmark, dialog, table or the like. A caption that only repeats its name is left out. */
export function asGroup(item: Found, lines: Line[], source: Element): Line[] {
  const [part, ...others] = lines[0]?.parts ?? [];
  const caption = typeof part === "string" ? part : part?.kind === "heading" ? part.name : "";
  const repeats = item.name && caption && others.length === 0 && covers(item.name, caption);
  if (repeats && typeof part !== "string" && item.role === "region") return lines;
  const content = repeats && hasWords(caption) ? lines.slice(1) : lines;
  return [{ depth: 0, parts: [item], source }, ...indent(content)];
}

export function asHeading(item: Found, lines: Line[]): Line[] {
  if (lines.length > RECORD_LINES || holdsGroup(lines)) return lines;
  const parts = joinParts(lines, " ");
  if (parts.length === 0) return [];
  if (typeof parts[0] === "string") item.name = (parts.shift() as string).trim();
  return [{ ...oneLine(lines, [item, ...parts]), record: parts.length > 0 }];
}

/** Drops a line of text that is there to name the control next to it, which has that name already. */
export function dropEchoes(lines: Line[]): Line[] {
  const nameAt = (index: number, end: 0 | -1): string => {
    const part = lines[index]?.parts.at(end);
    if (typeof part !== "object" || part.kind !== "control" || !part.element) return "";
    const labelled = matches(part.element, "input, select, textarea, [aria-labelledby]");
    return labelled ? (part.name ?? "") : "";
  };
  return lines.filter(({ parts: [text, other], bullet }, index) => {
    if (typeof text !== "string" || other || bullet) return true;
    const names = [nameAt(index + 1, 0), nameAt(index - 1, -1)].filter(Boolean);
    return names.length === 0 || !names.includes(text.trim().replace(/\s*:$/, ""));
  });
}
