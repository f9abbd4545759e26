import type { Line as WireLine } from "../../protocol/outline.ts";
import type { Found } from "./describe.ts";
import { hasWords, tidy } from "./dom.ts";
import type { Source } from "./layout.ts";

export interface Line extends WireLine<Found> {
  source: Source;
  /** For a table's row: its `aria-rowindex` and first `aria-colindex` or 0, its cells, and the empty ones at its end. */
  row?: { index: number; column: number; cells: number; blanks: number };
  /** It came from a list or a table, so an enclosing card is not joined into one line. */
  nested?: boolean;
}
export type Part = Line["parts"][number];

export const SEPARATORS = /^[\s|·•»›,/–—-]*$/;

export function append(parts: Part[], part: Part): void {
  const last = parts.at(-1);
  if (typeof part !== "string" || typeof last !== "string") parts.push(part);
  else parts[parts.length - 1] = last + (last.endsWith(" ") ? part.replace(/^ /, "") : part);
}

export function itemsOf(lines: Line[]): Found[] {
  const items: Found[] = [];
  for (const { parts } of lines)
    for (const part of parts) if (typeof part !== "string") items.push(part);
  return items;
}

export function hasControl(lines: Line[]): boolean {
  return lines.some(({ parts }) => parts.some((part) => typeof part !== "string" && part.element));
}

export function textOf(lines: Line[]): string {
  let text = "";
  for (const { parts } of lines)
    for (const part of parts) if (typeof part === "string") text += text ? ` ${part}` : part;
  return tidy(text).trim();
}

export function sizeOf(lines: Line[]): number {
  let size = 0;
  for (const { parts } of lines)
    for (const part of parts) size += (typeof part === "string" ? part : (part.name ?? "")).length;
  return size;
}

/** The parts of several lines as one line's. `between` goes where text would meet text. */
export function joinParts(lines: Line[], between: string): Part[] {
  const parts: Part[] = [];
  for (const line of lines) {
    const meets = typeof parts.at(-1) === "string" && typeof line.parts[0] === "string";
    if (parts.length > 0) append(parts, meets ? between : " ");
    for (const part of line.parts) append(parts, part);
  }
  return parts;
}

export function indent(lines: Line[]): Line[] {
  for (const line of lines) line.depth += 1;
  return lines;
}

function withoutLeadingSpace([first = "", ...others]: Part[]): Part[] {
  const lead = typeof first === "string" ? first.trimStart() : first;
  return lead === "" ? others : [lead, ...others];
}

/** Links stay in their sentence. Any other control, and a link among links, gets a line of its own. */
export function splitControls(line: Line): Line[] {
  const [first] = line.parts;
  if (line.parts.length === 1 && typeof first === "string" && /^[|·•»›]$/.test(first)) return [];
  if (line.record || line.parts.length <= 1) return [line];
  const prose = line.parts.some((part) => typeof part === "string" && hasWords(part));
  const runs: Part[][] = [[]];
  for (const part of line.parts) {
    if (typeof part === "string" || (prose && (part.role === "link" || part.kind === "image")))
      runs.at(-1)?.push(part);
    else runs.push([part], []);
  }
  return runs
    .filter((parts) => parts.some((part) => typeof part !== "string" || !SEPARATORS.test(part)))
    .map((parts, index) => ({
      ...line,
      parts: withoutLeadingSpace(parts),
      bullet: index === 0 ? line.bullet : undefined,
    }));
}

/** Gathers inline content into lines. */
export class Lines {
  #lines: Line[] = [];
  #open: Line | undefined;
  /** The indentation of a line of code, which may come before its first element. */
  #margin = "";

  /** The last character of the line that is being written. */
  get tail(): string {
    const last = this.#open?.parts.at(-1);
    return typeof last === "string" ? last.slice(-1) : "";
  }

  /** Grows whenever something is written. */
  written = 0;

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  write(part: Part, source: Source, preformatted = false): void {
    if (part !== " ") this.written += 1;
    if (this.#open) return append(this.#open.parts, part);
    const isText = typeof part === "string";
    if (isText && !part.trim()) {
      if (preformatted) this.#margin += part;
      return;
    }
    const first = !isText
      ? part
      : preformatted
        ? this.#margin + part
        : this.#margin + part.trimStart();
    this.#margin = "";
    this.#open = { depth: 0, parts: [first], source };
    this.#lines.push(this.#open);
  }

  space(): void {
    if (this.#open) append(this.#open.parts, " ");
  }

  break(): void {
    this.#margin = "";
    if (!this.#open) return;
    const { parts } = this.#open;
    this.#open = undefined;
    const last = parts.pop() ?? "";
    const end = typeof last === "string" ? last.trimEnd() : last;
    if (end) parts.push(end);
  }

  add(lines: Line[]): void {
    this.break();
    this.written += lines.length;
    for (const line of lines) this.#lines.push(line);
  }

  /** Gives what `fill` writes, and leaves the present line open. */
  collect(fill: () => void): Line[] {
    const lines = this.#lines;
    const open = this.#open;
    const collected: Line[] = (this.#lines = []);
    this.#open = undefined;
    fill();
    this.break();
    this.#lines = lines;
    this.#open = open;
    return collected;
  }
}
