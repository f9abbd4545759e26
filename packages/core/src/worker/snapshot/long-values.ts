import { PARTIAL } from "../../protocol/editors.ts";
import { itemsIn, type ViewLine } from "./view.ts";

const BEFORE_CHARS = 60;
const EXCERPT_CHARS = 300;

function longValues(lines: ViewLine[]): Map<string | undefined, string> {
  const long = lines
    .flatMap(itemsIn)
    .filter(({ id, value = "" }) => id && value.length > EXCERPT_CHARS);
  return new Map(long.map(({ id, value = "" }) => [id, value]));
}

function excerpt(value: string, from: number): string {
  const to = from + EXCERPT_CHARS;
  return `${from > 0 ? "…" : ""}${value.slice(from, to).toWellFormed()}${to < value.length ? "…" : ""}`;
}

/** For a diff: a long value that has changed is shown where it first differs, which its beginning may not tell. */
export function aroundChange(lines: ViewLine[], others: ViewLine[]): ViewLine[] {
  const theirs = longValues(others);
  if (theirs.size === 0) return lines;
  return lines.map((line) => ({
    ...line,
    parts: line.parts.map((part) => {
      if (typeof part === "string") return part;
      const [{ value = "", states = [] }, other] = [part, theirs.get(part.id)];
      if (other === undefined || other === value || value.length <= EXCERPT_CHARS) return part;
      let same = 0;
      while (value[same] === other[same]) same++;
      const marked = [...new Set([...states, PARTIAL])];
      return { ...part, states: marked, value: excerpt(value, Math.max(same - BEFORE_CHARS, 0)) };
    }),
  }));
}
