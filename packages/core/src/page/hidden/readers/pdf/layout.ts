/** Turns the pieces of text that a PDF places on a page into paragraphs and tables, by their position. */
import type { Block } from "../../../../protocol/documents.ts";
import { drop, joinWrapped, linesOf, type Line } from "./lines.ts";
import { regionsOf } from "./prose-columns.ts";
import { framesOf, type Piece } from "./runs.ts";
import { tableAt, type TableTop } from "./tables.ts";

const PARAGRAPH = 1.7;
/** A shorter line was ended by its author, unless it fills its column. */
const WRAPPED_CHARS = 45;
const COLUMN_CHARS = 25;

function textOf({ cells }: Line): string {
  return cells.map(({ text }) => text).join(" ");
}

/** A sentence that the margin broke is joined, so that `find` sees it. */
function paragraphs(lines: Line[]): Block[] {
  const longest = Math.max(...lines.map((line) => textOf(line).length));
  const enough = Math.min(WRAPPED_CHARS, Math.max(COLUMN_CHARS, longest * 0.7));
  const texts: string[] = [];
  for (const [index, line] of lines.entries()) {
    const [above, text] = [lines[index - 1], textOf(line)];
    const isWrapped =
      above &&
      textOf(above).length >= enough &&
      /[\p{L},-]$/u.test(textOf(above)) &&
      /^\p{Ll}/u.test(text) &&
      drop(above, line) < PARAGRAPH;
    texts.push(isWrapped ? joinWrapped(texts.pop() ?? "", text) : text);
  }
  return texts.length > 0 ? [{ kind: "text", text: texts.join("\n") }] : [];
}

/** The number of a clause or of an item in a list is no column. */
function opensTable({ cells }: Line): boolean {
  const isItem =
    cells.length === 2 &&
    /^(?:\(?\w{1,3}\)|\[\d+\]|\d{1,2}\.|[a-z]\.|[-–*])$/.test(cells[0]?.text ?? "");
  return cells.length > 1 && !isItem;
}

/** `earlier` is the `top` that the page before gave. A table that continues here gets its headings again. */
export function layOut(pieces: Piece[], earlier?: TableTop): { blocks: Block[]; top?: TableTop } {
  const blocks: Block[] = [];
  let top: TableTop | undefined;
  for (const lines of framesOf(pieces).flatMap((runs) => regionsOf(linesOf(runs)))) {
    let done = 0;
    for (let index = 0; index < lines.length; index = Math.max(index + 1, done)) {
      if (!opensTable(lines[index] as Line)) continue;
      const found = tableAt(lines, index, done, earlier ?? top);
      blocks.push(...paragraphs(lines.slice(done, found.from)), found.table);
      // A letterhead above a table that continues must not take the place of its headings.
      if (found.top && (found.top === earlier || found.table.rows.length > 3)) earlier = undefined;
      [done, top] = [found.to, found.top ?? top];
    }
    blocks.push(...paragraphs(lines.slice(done)));
  }
  return { blocks, top };
}
