/** What is gone matters less than what is there, so it gets one line. */
import type { Comparison } from "./compare.ts";
import { disown, plain, quoted, shorten } from "./escape.ts";
import { cellsOf } from "./new-parts.ts";
import { itemsIn, leadOf, parentsOf, type ViewLine } from "./view.ts";

const NAMES = 3;
const NAME_CHARS = 40;
const MAX_SURVIVORS = 10;

/** Without IDs, which the model must not be tempted to use. */
function nameOf(line: ViewLine): string {
  const text = line.parts.filter((part) => typeof part === "string").join(" ");
  const { role = "", name } = itemsIn(line).find((item) => item.name) ?? leadOf(line) ?? {};
  if (/[\p{L}\p{N}]/u.test(text))
    return shorten(
      plain(text)
        .replaceAll(/\s+/g, " ")
        .replace(/^[ |·]+/, "")
        .trim(),
      NAME_CHARS,
    );
  return name ? `${role} ${quoted(shorten(name, NAME_CHARS))}` : role || plain(text);
}

export function goneLine({
  before: { lines },
  after,
  hunks,
  gone,
  changed,
}: Comparison): string | undefined {
  // That a toast has faded is no news beside anything else.
  const told = changed.size > 0 ? gone.filter((index) => !lines[index]?.alarm) : gone;
  const textsOf = (line?: ViewLine): string[] =>
    line?.parts.filter((part) => typeof part === "string").flatMap(cellsOf) ?? [];
  const toldAgain = new Set<number>();
  for (const { removed, added } of hunks) {
    const texts = new Set(added.flatMap((index) => textsOf(after.lines[index])));
    // A line that has only grown is not gone.
    const [grown = ""] = added.length === 1 ? textsOf(after.lines[added[0] ?? 0]) : [];
    for (const index of removed) {
      const own = textsOf(lines[index]);
      if (own.length > 0 && own.every((text) => texts.has(text) || grown.startsWith(text)))
        toldAgain.add(index);
    }
  }
  const [all, parents] = [new Set(told), parentsOf(lines)];
  const heads = told.filter((index) => {
    const card = lines[index]?.cards?.[0];
    const continues = all.has(index - 1) && card && lines[index - 1]?.cards?.includes(card);
    const isHeld = all.has(parents[index] ?? -1) && !toldAgain.has(parents[index] ?? -1);
    const isBareBox = changed.size > 0 && nameOf(lines[index] as ViewLine) === "group";
    return !continues && !isBareBox && !isHeld && !toldAgain.has(index);
  });
  if (heads.length === 0) return undefined;
  const named = heads.slice(0, heads.length > NAMES ? 1 : NAMES);
  const names = named.map((index) => disown(nameOf(lines[index] as ViewLine))).join(", ");
  const more = heads.length - named.length;
  return `- ${names}${more > 0 ? ` and ${more} more` : ""}`;
}

/** When a filter has taken most rows of a list, what it has left is the news. */
export function survivors({ before, after, gone, changed }: Comparison): number[] {
  const lost = gone.filter((index) => before.lines[index]?.record);
  if (lost.length <= NAMES) return [];
  const [first = 0] = lost;
  const [parents, all] = [parentsOf(before.lines), new Set(gone)];
  const depth = before.lines[first]?.depth;
  const rolesOf = (line?: ViewLine): string => String(line && itemsIn(line)[0]?.role);
  const left = before.lines.flatMap((line, index) => {
    const isPeer = line.record && line.depth === depth && parents[index] === parents[first];
    const isLike = rolesOf(line) === rolesOf(before.lines[first]);
    return isPeer && isLike && !all.has(index) ? [before.texts[index]] : [];
  });
  if (left.length > Math.min(lost.length, MAX_SURVIVORS)) return [];
  return left
    .map((text) => after.texts.indexOf(text ?? ""))
    .filter((index) => index >= 0 && !changed.has(index));
}
