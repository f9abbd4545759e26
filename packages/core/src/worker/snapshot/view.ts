import type { Item, Line } from "../../protocol/outline.ts";

export interface ViewItem extends Item {
  id?: string;
}

export interface ViewLine extends Line<ViewItem> {
  /** It is not at its place in the outline, so its depth means nothing. */
  unplaced?: true;
}

/** A tab as the model may read it: all its frames in one outline, with IDs. */
export interface View {
  title: string;
  url: string;
  loading: boolean;
  /** Its error status, or why it failed to load. */
  problem?: string;
  /** Which of its document's readings it is from, and how old the document was if scripts may yet fill it. */
  reading?: number;
  ageMs?: number;
  /** Differs for each document that the tab shows. */
  document: symbol;
  withFrames: boolean;
  /** The ID of the element that the last input went to. */
  acted?: string;
  /** It shows a download, whose path is its title, and belongs to no document. */
  isFile?: true;
  lines: ViewLine[];
}

export function itemsIn(line: ViewLine): ViewItem[] {
  return line.parts.filter((part) => typeof part !== "string");
}

export function idsIn(line: ViewLine | undefined): string[] {
  return line ? itemsIn(line).flatMap(({ id }) => id ?? []) : [];
}

export function leadOf(line: ViewLine | undefined): ViewItem | undefined {
  const first = line?.parts[0];
  return typeof first === "string" ? undefined : first;
}

export function levelOf(line: ViewLine | undefined): number | undefined {
  return leadOf(line)?.level;
}

/** For each line, the index of the line that holds it, or -1. */
export function parentsOf(lines: { depth: number }[]): number[] {
  const open: number[] = [];
  return lines.map(({ depth }, index) => {
    while (open.length > 0 && (lines[open.at(-1) ?? 0]?.depth ?? 0) >= depth) open.pop();
    const parent = open.at(-1) ?? -1;
    open.push(index);
    return parent;
  });
}

/** The index after the last line that a line holds. */
export function endOf(lines: { depth: number }[], index: number): number {
  const depth = lines[index]?.depth ?? 0;
  let end = index + 1;
  while ((lines[end]?.depth ?? -1) > depth) end++;
  return end;
}
