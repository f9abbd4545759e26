/** Turns the pieces of text that a PDF places on a page into lines, in the order of their drawing. */

export interface Piece {
  str: string;
  dir: string;
  width: number;
  /** The text's matrix: its direction, its height and its origin. */
  transform: number[];
}

/** A piece in its own frame, so that rotated text reads like any other. */
interface Placed {
  text: string;
  start: number;
  end: number;
  baseline: number;
  size: number;
  angle: number;
  isRightToLeft: boolean;
  afterSpace: boolean;
}

/** As shares of the font's size. A superscript is nearer to its line than `NEW_LINE`. */
const SPACE = 0.15;
const CELL = 1.1;
const NEW_LINE = 0.6;
const RAISED = 0.25;
const PARAGRAPH = 1.7;
/** A shorter line was ended by its author, and not by the margin. */
const WRAPPED_CHARS = 45;

function place({ str, dir, width, transform }: Piece, afterSpace: boolean): Placed {
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = transform;
  const angle = Math.atan2(b, a);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const start = x * cos + y * sin;
  const baseline = y * cos - x * sin;
  const [size, isRightToLeft] = [Math.hypot(c, d), dir === "rtl"];
  return { text: str, start, end: start + width, baseline, size, angle, isRightToLeft, afterSpace };
}

function share(distance: number, one: Placed, other: Placed): number {
  return distance / Math.max(one.size, other.size);
}

function linesOf(pieces: Piece[]): Placed[][] {
  const lines: Placed[][] = [];
  let afterSpace = false;
  for (const piece of pieces) {
    if (!piece.str.trim()) {
      afterSpace ||= piece.str !== "";
      continue;
    }
    const next = place(piece, afterSpace);
    const last = lines.at(-1)?.at(-1);
    const continues =
      last &&
      Math.abs(last.angle - next.angle) < 0.05 &&
      share(Math.abs(last.baseline - next.baseline), last, next) < NEW_LINE;
    if (continues) lines.at(-1)?.push(next);
    else lines.push([next]);
    afterSpace = false;
  }
  return lines;
}

function textOf(line: Placed[]): string {
  const backward = line.filter(({ isRightToLeft }) => isRightToLeft).length * 2 >= line.length;
  const ordered = backward ? line.toSorted((one, other) => other.start - one.start) : line;
  return ordered
    .map((piece, index) => {
      const last = ordered[index - 1];
      if (!last) return piece.text;
      const gap = share(Math.max(piece.start - last.end, last.start - piece.end), last, piece);
      if (gap > CELL) return ` | ${piece.text}`;
      // Or 10 with a raised 6 would read as 106.
      const rise = share(piece.baseline - last.baseline, last, piece);
      if (rise > RAISED && piece.size < last.size && gap <= SPACE) return `^${piece.text}`;
      return gap > SPACE || (piece.afterSpace && !backward) ? ` ${piece.text}` : piece.text;
    })
    .join("")
    .replaceAll(/(?:\. ?){6,}/g, " … ")
    .replaceAll(/ {2,}/g, " ")
    .trim();
}

/** Cells are separated by " | ". A sentence that the margin broke is joined, so that `find` sees it. */
export function layOut(pieces: Piece[]): string {
  const lines = linesOf(pieces).map((line) => ({ first: line[0] as Placed, text: textOf(line) }));
  return lines
    .map(({ first, text }, index) => {
      const above = lines[index - 1];
      if (!above) return text;
      const drop = share(above.first.baseline - first.baseline, above.first, first);
      const isWrapped =
        above.text.length >= WRAPPED_CHARS &&
        /[\p{L},-]$/u.test(above.text) &&
        /^\p{Ll}/u.test(text) &&
        drop > 0 &&
        drop < PARAGRAPH &&
        !(above.text + text).includes(" | ");
      if (!isWrapped) return `\n${text}`;
      return /\p{L}-$/u.test(above.text) ? text : ` ${text}`;
    })
    .join("");
}
