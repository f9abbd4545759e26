/** Which parts of a changed line are news. A row that opens a menu may break into many lines, and say nothing new in most. */
import { renderItem } from "./render.ts";
import { endOf, idsIn, leadOf, type ViewLine } from "./view.ts";

type Part = ViewLine["parts"][number];

/** A record has no more lines than this. */
const RECORD_LINES = 60;

function keyOf(part: Part): string {
  return typeof part === "string" ? part : renderItem(part, { steady: true }) + part.restyled;
}

export function cellsOf(part: Part): string[] {
  const cells = typeof part === "string" ? part.split(/(?:^| )[|·](?= |$)/) : [keyOf(part)];
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

function isHead(line: ViewLine | undefined): boolean {
  return line?.bullet !== undefined || leadOf(line)?.kind === "control";
}

/** The lines from the first of `indexes` to the last, with the bare head before them and what they hold. */
function spanOf(lines: ViewLine[], indexes: number[]): number[] {
  const [first = 0, last = first] = [indexes[0], indexes.at(-1)];
  const above = lines[first - 1];
  const isUnder =
    above?.bullet && above.depth < (lines[first]?.depth ?? 0) && idsIn(above).length === 0;
  const start = isUnder ? first - 1 : first;
  const end = Math.max(last + 1, isHead(lines[start]) ? endOf(lines, start) : 0);
  return end - start > RECORD_LINES
    ? indexes
    : Array.from({ length: end - start }, (_, at) => start + at);
}

/** For each of `added` that stems from lines of `old`, whether each of its parts is new. `byId` gives an ID's old line. */
export function newPartsOf(
  old: ViewLine[],
  now: ViewLine[],
  added: number[],
  byId: Map<string, number>,
): Map<number, boolean[]> {
  const found = new Map<number, boolean[]>();
  const sourcesOf = (index: number): number[] => [
    ...new Set(idsIn(now[index]).flatMap((id) => byId.get(id) ?? [])),
  ];
  const stemming = added.filter((index) => sourcesOf(index).length > 0);
  for (const [source = 0, heirs] of Map.groupBy(stemming, (index) => sourcesOf(index)[0])) {
    const sources = [...new Set(heirs.flatMap(sourcesOf))].toSorted((one, other) => one - other);
    const [then, span] = [spanOf(old, sources), spanOf(now, heirs)];
    const isRelaid = then.length !== span.length && Math.min(then.length, span.length) === 1;
    const read = isRelaid ? cellsOf : (part: Part): string[] => [keyOf(part)];
    const known = new Set(
      (isRelaid ? then : [source]).flatMap((at) => old[at]?.parts.flatMap(read) ?? []),
    );
    for (const index of isRelaid ? span : heirs) {
      const isNew =
        now[index]?.parts.map((part) => read(part).some((key) => !known.has(key))) ?? [];
      // Otherwise the line has moved or lost a part, which only the whole of it shows.
      if (isRelaid || isNew.includes(true)) found.set(index, isNew);
    }
  }
  return found;
}
