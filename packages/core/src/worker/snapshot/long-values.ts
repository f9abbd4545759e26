import { PARTIAL } from "../../protocol/editors.ts";
import { itemsIn, type ViewLine } from "./view.ts";

/** A shorter value is shown whole. */
const LONG_CHARS = 160;
const MARGIN_CHARS = 30;

function valuesOf(lines: ViewLine[]): Map<string | undefined, string> {
  const fields = lines.flatMap(itemsIn).filter(({ id, kind }) => id && kind === "control");
  return new Map(fields.map(({ id, value = "" }) => [id, value]));
}

/** From the first difference to the last, with a few words around them. */
function editIn(value: string, other: string): string {
  const shorter = Math.min(value.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && value[start] === other[start]) start++;
  while (end < shorter - start && value.at(-1 - end) === other.at(-1 - end)) end++;
  const from = Math.max(start - MARGIN_CHARS, 0);
  const to = Math.min(value.length - end + MARGIN_CHARS, value.length);
  const pieces =
    to - from > 2 * LONG_CHARS
      ? [value.slice(from, from + LONG_CHARS), value.slice(to - 2 * MARGIN_CHARS, to)]
      : [value.slice(from, to)];
  return `${from > 0 ? "…" : ""}${pieces.join("…")}${to < value.length ? "…" : ""}`.toWellFormed();
}

/** For a diff: of a long value that has changed, only the edit is shown. */
export function aroundChange(lines: ViewLine[], others: ViewLine[]): ViewLine[] {
  let theirs: Map<string | undefined, string> | undefined;
  const isLong = (part: ViewLine["parts"][number]): boolean =>
    typeof part !== "string" && (part.value?.length ?? 0) > LONG_CHARS;
  return lines.map((line) => {
    if (!line.parts.some(isLong)) return line;
    const parts = line.parts.map((part) => {
      if (typeof part === "string" || !isLong(part)) return part;
      const [{ value = "", states = [] }, other] = [
        part,
        (theirs ??= valuesOf(others)).get(part.id),
      ];
      const edit = other === undefined || other === value ? value : editIn(value, other);
      return edit === value
        ? part
        : { ...part, states: [...new Set([...states, PARTIAL])], value: edit };
    });
    return { ...line, parts };
  });
}
