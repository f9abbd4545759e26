/** Makes room in a result, whose lists need only show what kind of entries they have. */
import type { Row } from "./cut.ts";
import { plain, shorten } from "./escape.ts";
import { itemsIn, leadOf } from "./view.ts";

const LIST = 5;
const CELL_CHARS = 50;
/** Rows with these are a form, of which the model needs all. */
const FIELDS = /^(textbox|searchbox|combobox|spinbutton|radio|slider)$/;

function startsEntry({ line }: Row, next: Row | undefined): boolean {
  if (!line || line.alarm || line.front || itemsIn(line).some(({ role }) => FIELDS.test(role)))
    return false;
  const holds = leadOf(line)?.kind === "control" && (next?.line?.depth ?? 0) > line.depth;
  return (
    holds ||
    (line.record === true && (line.bullet !== undefined || !leadOf(line) || line.parts.length > 1))
  );
}

/** Each list as its entries, and each entry as its rows. */
function listsIn(rows: Row[]): Row[][][] {
  const lists: Row[][][] = [];
  let depth: number | undefined;
  for (const [index, row] of rows.entries()) {
    const own = row.line?.depth ?? -1;
    if (depth !== undefined && own > depth) lists.at(-1)?.at(-1)?.push(row);
    else if (!startsEntry(row, rows[index + 1])) depth = undefined;
    else if (own === depth) lists.at(-1)?.push([row]);
    else [depth] = [own, lists.push([[row]])];
  }
  return lists.filter(({ length }) => length >= LIST);
}

function clipped({ line, text }: Row): string {
  const cells = line?.parts.flatMap((part) =>
    typeof part === "string" ? plain(part).split(/ [|·] /) : [],
  );
  return (cells ?? []).reduce(
    (sofar, cell) => sofar.replace(cell.trim(), () => shorten(cell.trim(), CELL_CHARS)),
    text,
  );
}

/** Of a list with more than `long` entries, `sample` are shown. */
export interface ListLimits {
  long: number;
  sample: number;
}

/** Shortens the long texts in lists, and puts off most of a long one. */
export function abridge(rows: Row[], { long, sample }: ListLimits): Row[] {
  const abridged = new Map<Row, Row>();
  for (const list of listsIn(rows)) {
    const start = Math.max(
      list.findIndex(([first]) => first?.inView),
      0,
    );
    for (const [at, entry] of list.entries()) {
      const isPutOff = list.length > long && (at < start || at >= start + sample);
      for (const row of entry)
        abridged.set(row, isPutOff ? { ...row, isPutOff } : { ...row, text: clipped(row) });
    }
  }
  return rows.map((row) => abridged.get(row) ?? row);
}
