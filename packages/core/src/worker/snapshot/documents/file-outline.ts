/** Writes what was read of a file as the lines of a snapshot. */
import type { Block, FileContent, Section, Table } from "../../../protocol/documents.ts";
import { head } from "../escape.ts";
import type { ViewItem, ViewLine } from "../view.ts";

/** A longer line is cut, so that `find` gives the place and no more. */
const LINE_CHARS = 1_000;

type Admit = (text: string) => string;

/** `[p3]` is a file's third page, sheet, slide or heading. It can be a snapshot's scope, but nothing can act on it. */
export function isPageId(id: string): boolean {
  return /^p\d+$/.test(id);
}

function group(depth: number, item: Omit<ViewItem, "kind">): ViewLine {
  return { depth, parts: [{ kind: "group", ...item }] };
}

/** `reason` completes "the PDF ...". */
export function unreadableLines(reason: string): ViewLine[] {
  return [group(0, { role: "PDF", states: [`cannot be read: it ${reason}`] })];
}

function* shortened(line: string): Generator<string> {
  let start = 0;
  do {
    let piece = head(line.slice(start, start + LINE_CHARS + 1), LINE_CHARS);
    const cut = Math.max(piece.lastIndexOf(" "), piece.lastIndexOf(",")) + 1;
    if (start + piece.length < line.length && cut > LINE_CHARS / 2) piece = piece.slice(0, cut);
    yield piece;
    start += piece.length;
  } while (start < line.length);
}

function rowText(row: string[], separator: string, admit: Admit): string {
  const cells = row.map(admit);
  // A secret that was written without quotes has fallen into several cells.
  const joined = cells.join(separator);
  const whole = admit(joined);
  return (whole === joined ? cells : [whole])
    .map((cell) => cell.replaceAll("|", "\\|").replaceAll(/\r?\n/g, "\\n"))
    .join(" | ")
    .trim();
}

/** `find` shows the first line of a `table` with each match, so rows without a header are plain lines. */
function tableLines(
  { rows, headed, separator = " " }: Table,
  depth: number,
  admit: Admit,
): ViewLine[] {
  const lines = rows.map((row) => ({
    depth: depth + Number(headed),
    parts: [rowText(row, separator, admit)],
  }));
  return headed ? [group(depth, { role: "table" }), ...lines] : lines;
}

function blockLines(block: Block, depth: number, admit: Admit, id?: string): ViewLine[] {
  if (block.kind === "table") return tableLines(block, depth, admit);
  // Redacted before it is split, since a secret may run over the end of a line.
  const text = admit(block.text);
  if (block.kind === "heading")
    return [
      { depth, parts: [{ kind: "heading", role: "heading", level: block.level, name: text, id }] },
    ];
  return text
    .split("\n")
    .flatMap((line) => (line.length > LINE_CHARS ? [...shortened(line)] : line))
    .map((line) => ({ depth, parts: [line] }));
}

function sectionLines(
  kind: FileContent["kind"],
  { name, state, blocks }: Section,
  number: number,
  admit: Admit,
): ViewLine[] {
  const role = kind === "workbook" ? "sheet" : `${kind === "pdf" ? "page" : "slide"} ${number}`;
  const empty = kind === "pdf" ? "no text: blank or scanned" : "no text";
  const states = state ? [state] : blocks.length > 0 ? [] : [empty];
  return [
    group(0, { id: `p${number}`, role, name: name && admit(name), states }),
    ...blocks.flatMap((block) => blockLines(block, 1, admit)),
  ];
}

export function outlineOf({ kind, sections, pageCount }: FileContent, admit: Admit): ViewLine[] {
  if (kind === "document" || kind === "text" || kind === "archive") {
    let headings = 0;
    return sections
      .flatMap(({ blocks }) => blocks)
      .flatMap((block) =>
        blockLines(block, 0, admit, block.kind === "heading" ? `p${++headings}` : undefined),
      );
  }
  const lines = sections.flatMap((section, index) => sectionLines(kind, section, index + 1, admit));
  if (kind !== "pdf") return lines;
  const count = `${pageCount} ${pageCount === 1 ? "page" : "pages"}`;
  if (sections.some(({ blocks }) => blocks.length > 0))
    return [group(0, { role: "PDF", states: [count] }), ...lines];
  const isBroken = sections.every(({ state }) => state === "broken");
  const empty = isBroken ? "broken" : "no text: it is scanned or blank, so take a screenshot";
  return [group(0, { role: "PDF", states: [count, empty] })];
}
