/** Reads the cells of a row, or of a CSS grid, each on its own. */
import type { Context, Drawn, Reader } from "./context.ts";
import { ELEMENT_NODE, TEXT_NODE, eachChild, isShown, matches, tidy } from "./dom.ts";
import { CELLS, asRow, asTable, isWeek, type Cell } from "./grids.ts";
import type { Line } from "./lines.ts";

export function readRow(
  { out, read }: Reader,
  { element: row, marked }: Drawn,
  context: Context,
): Line[] {
  const cells: Cell[] = [];
  const days = context.heard && !context.inControl && isWeek(row);
  const inner = { ...context, rows: undefined };
  const hasCellRoles = marked && row.querySelector(CELLS) !== null;
  const visit = (child: Node): void => {
    if (child.nodeType === TEXT_NODE && (child as Text).data.trim())
      cells.push({
        lines: [{ depth: 0, parts: [tidy((child as Text).data).trim()], source: row }],
        column: 0,
      });
    if (child.nodeType !== ELEMENT_NODE) return;
    const cell = child as HTMLTableCellElement;
    const isOther = hasCellRoles && !matches(cell, `td, th, ${CELLS}`);
    // Pinned columns have a wrapper of their own.
    if (isOther && cell.querySelector(CELLS) && getComputedStyle(cell).display !== "none")
      return eachChild(cell, visit);
    inner.each = days && cell.textContent.trim() ? "surely" : undefined;
    const lines = out.collect(() => read(cell, inner));
    const column = hasCellRoles ? Number(cell.getAttribute("aria-colindex")) : 0;
    if (lines.length === 0 && (isOther || !isShown(cell))) return;
    cells.push({ lines, column });
    for (let more = Math.min(cell.colSpan || 1, 20); more > 1; more--)
      cells.push({ lines: [], column });
  };
  eachChild(row, visit);
  return asRow(cells, marked ? Number(row.getAttribute("aria-rowindex")) : 0);
}

export function readGrid({ out, read }: Reader, grid: Element, context: Context): Line[] {
  return asTable(
    Array.from(grid.children, (element) => ({
      element,
      lines: out.collect(() => read(element, context)),
    })),
  );
}
