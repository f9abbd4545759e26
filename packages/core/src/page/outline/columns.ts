/** Recognises a table that is built of `<div>` elements with no roles, by its header and by how its cells line up. */
import { hasWords, matches } from "./dom.ts";

const MIN_COLUMNS = 3;
const MAX_COLUMNS = 30;
const HEADING_CHARS = 40;
const SLACK_PX = 12;

/** For each parent, the left edges of its table's columns. Kept for one reading. */
const tables = new Map<Element, number[] | undefined>();

export function forgetColumns(): void {
  tables.clear();
}

function mayBeRow(element: Element | null | undefined): element is Element {
  const count = element?.childElementCount ?? 0;
  return (
    count >= MIN_COLUMNS && count <= MAX_COLUMNS && /^(div|li)$/.test(element?.localName ?? "")
  );
}

/** Gives nothing unless the children stand side by side. */
function edgesOf(row: Element): number[] | undefined {
  const boxes = Array.from(row.children, (cell) => cell.getBoundingClientRect());
  const beside = boxes.every((box, at) => {
    const before = boxes[at - 1];
    return (
      box.width > 0 &&
      (!before || box.left >= before.right - 1 || box.right <= before.left + 1) &&
      box.left !== boxes[at - 2]?.left
    );
  });
  return beside ? boxes.map(({ left }) => left) : undefined;
}

function linesUp(row: Element | null | undefined, edges: number[]): boolean {
  if (!mayBeRow(row) || row.childElementCount !== edges.length) return false;
  return edgesOf(row)?.every((edge, at) => Math.abs(edge - (edges[at] ?? 0)) <= SLACK_PX) === true;
}

/** A grid of cards lines up too, but its first row is more than a few words in each box. */
function isHeader(row: Element): boolean {
  const cells = [...row.children];
  const isShort = (cell: Element): boolean =>
    cell.textContent.trim().length <= HEADING_CHARS &&
    !cell.querySelector("p, h2, h3, h4, img, select, textarea, input:not([type=checkbox])");
  const worded = cells.filter(
    (cell) => hasWords(cell.textContent) && !matches(cell, "a, button, label"),
  );
  return worded.length > cells.length / 2 && cells.every(isShort);
}

/** The header is the first of the rows, or stands before the box that holds them. */
function tableIn(parent: Element): number[] | undefined {
  const before = parent.previousElementSibling;
  const first = [parent.children[0], parent.children[1]].find(mayBeRow);
  for (const header of [
    before,
    before?.childElementCount === 1 ? before.firstElementChild : null,
    first,
  ]) {
    if (!mayBeRow(header)) continue;
    const next = header === first ? header.nextElementSibling : first;
    const after = next ?? parent.nextElementSibling;
    const rows = [after, after?.firstElementChild].filter(
      (row) => row?.childElementCount === header.childElementCount,
    );
    const edges = rows.length > 0 && isHeader(header) ? edgesOf(header) : undefined;
    if (edges && rows.some((row) => linesUp(row, edges))) return edges;
  }
  return undefined;
}

export function isColumnRow(element: Element): boolean {
  const parent = mayBeRow(element) && element.parentElement;
  if (!parent) return false;
  if (!tables.has(parent)) tables.set(parent, tableIn(parent));
  const edges = tables.get(parent);
  return edges !== undefined && linesUp(element, edges);
}
