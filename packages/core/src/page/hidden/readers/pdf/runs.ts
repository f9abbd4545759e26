/** Puts the pieces of text that a PDF draws into frames in which they read from top to bottom. */

/** As PDF.js gives it. */
export interface Piece {
  str: string;
  dir: string;
  width: number;
  height?: number;
  /** The text's matrix: its direction, its height and its origin. */
  transform: number[];
}

export interface Span {
  start: number;
  end: number;
}

/** `start` and `end` grow in the direction in which the page is read, and `baseline` downwards. */
export interface Run extends Span {
  text: string;
  baseline: number;
  size: number;
  /** Where the words start that were drawn with it in one go, so that overlapping texts are not shuffled. */
  anchor?: number;
  /** Its page is read from right to left. */
  mirrored?: boolean;
}

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}](?<=\p{L})/gu;
/** Arabic letters in the forms that they take within a word. */
const SHAPED = /[\uFB50-\uFDFF\uFE70-\uFEFC]+/g;
/** The text that is laid over a scan is a little askew, and not by the same angle in every line. */
const ANGLE_STEP = Math.PI / 18;

/** Above 0 if most of the letters are of a right-to-left script, and 0 if there are none. */
export function leaning(text: string): number {
  return 2 * (text.match(RIGHT_TO_LEFT)?.length ?? 0) - (text.match(/\p{L}/gu)?.length ?? 0);
}

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? 0;
}

function angleOf({ dir, transform: [a = 1, b = 0] }: Piece): number {
  return Math.atan2(b, a) - (dir === "ttb" ? Math.PI / 2 : 0);
}

function place({ str, dir, width, height = 0, transform }: Piece, angle: number): Run {
  const [, , c = 0, d = 1, x = 0, y = 0] = transform;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const start = x * cos + y * sin;
  const end = start + Math.abs(dir === "ttb" ? height : width);
  return {
    text: str
      .replaceAll(/\p{Cc}/gu, " ")
      .replaceAll(SHAPED, (letters) => letters.normalize("NFKC"))
      .trim(),
    start,
    end,
    baseline: x * sin - y * cos,
    size: Math.hypot(c, d) || 1,
  };
}

/** Headings that stand on end above narrow columns begin side by side, and belong to the page's own frame. */
function uprighted(pieces: Piece[], angle: number): Run[] | undefined {
  const turn = Math.sin(angleOf(pieces[0] as Piece) - angle);
  const words = pieces.map((piece) => place(piece, angle));
  const runs = [...Map.groupBy(words, ({ start }) => Math.round(start)).values()].map((line) => ({
    ...(line[0] as Run),
    text: line.map(({ text }) => text).join(" "),
  }));
  const foot = median(runs.map(({ baseline }) => baseline));
  if (turn < 0.99 || runs.length < 2) return undefined;
  if (runs.some(({ baseline, size }) => Math.abs(baseline - foot) > size)) return undefined;
  return runs.map((run) => ({ ...run, start: run.start - run.size * 0.7, end: run.start }));
}

function anchored(runs: Run[]): Run[] {
  let anchor = 0;
  return runs.map((run, index) => {
    const last = runs[index - 1];
    const gap = last ? (run.start - last.end) / run.size : Infinity;
    if (run.baseline !== last?.baseline || gap < -0.1 || gap > 0.7) anchor = run.start;
    return { ...run, anchor };
  });
}

function facingReader(runs: Run[]): Run[] {
  if (leaning(runs.map(({ text }) => text).join("")) <= 0) return anchored(runs);
  return runs.map((run) => ({ ...run, start: -run.end, end: -run.start, mirrored: true }));
}

/** One list for each direction of writing. The main one is first, and stamps and margins follow. */
export function framesOf(pieces: Piece[]): Run[][] {
  const steps = Math.round((2 * Math.PI) / ANGLE_STEP);
  const groups = Map.groupBy(
    pieces.filter(({ str }) => str.trim()),
    (piece) => (Math.round(angleOf(piece) / ANGLE_STEP) + steps) % steps,
  );
  const amount = (group: Piece[]): number => group.reduce((sum, { str }) => sum + str.length, 0);
  const [main, ...others] = [...groups.values()].toSorted((a, b) => amount(b) - amount(a));
  if (!main) return [];
  const angle = median(main.map(angleOf));
  const frames = [main.map((piece) => place(piece, angle))];
  for (const group of others) {
    const [headings, own] = [uprighted(group, angle), median(group.map(angleOf))];
    if (headings) frames[0]?.push(...headings);
    else frames.push(group.map((piece) => place(piece, own)));
  }
  return frames.map(facingReader);
}
