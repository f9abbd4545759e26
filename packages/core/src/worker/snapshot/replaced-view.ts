/** An application shows its next page in the same document. */
import type { Comparison } from "./compare.ts";
import { idsIn, type View, type ViewLine } from "./view.ts";

/** With a new address few lines make a new view, and without one it takes many. */
const FEW_LINES = 3;
const MANY_LINES = 8;
const GONE_SHARE = 0.2;
const MIN_FOLDED = 2;
/** Fewer lines with no ID may be the same only by chance, and belong to what is new. */
const CHANCE_LINES = 6;

export function isReplaced(
  earlier: View,
  { view, before, after, changed, gone }: Comparison,
): boolean {
  const added = [...changed].filter(([, former]) => former === undefined);
  if (added.some(([index]) => after.lines[index]?.front)) return false;
  const lost = gone.filter((index) => !before.lines[index]?.front).length;
  if (view.url !== earlier.url) return Math.min(lost, added.length) >= FEW_LINES;
  return (
    added.length >= MANY_LINES && lost >= Math.max(MANY_LINES, GONE_SHARE * before.lines.length)
  );
}

/** Whether all that happened to an entry of a menu is that it was chosen, or another was. */
function isOnlyChosen(line: ViewLine, former: ViewLine | undefined): boolean {
  const restOf = ({ parts }: ViewLine): string =>
    JSON.stringify(
      parts.map((part) =>
        typeof part === "string"
          ? part
          : [
              part.id,
              part.name,
              part.value,
              part.states
                ?.filter((state) => !/selected|current|focused|stands/.test(state))
                .join() ?? "",
            ],
      ),
    );
  return former !== undefined && line.parts.length === 1 && restOf(line) === restOf(former);
}

/** The view's lines, with each run of those that have stayed, and kept their IDs, as one line. */
export function foldUnchanged({ view, before, after, changed }: Comparison): ViewLine[] {
  const { lines } = after;
  const hasStayed = (index: number): boolean =>
    !changed.has(index) ||
    isOnlyChosen(lines[index] as ViewLine, before.lines[changed.get(index) ?? -1]);
  const folded: ViewLine[] = [];
  for (let start = 0; start < lines.length;) {
    let [end, next] = [start, start];
    for (; next < lines.length && hasStayed(next); next++)
      if (idsIn(lines[next]).length > 0) end = next + 1;
    if (next - end >= CHANCE_LINES) end = next;
    if (end - start < MIN_FOLDED) folded.push(lines[start++] as ViewLine);
    else {
      folded.push({
        depth: 0,
        parts: [`… ${end - start} lines as before`],
        inView: true,
        unplaced: true,
      });
      start = end;
    }
  }
  const alarms = folded
    .filter(({ alarm }) => alarm)
    .map((line) => ({ ...line, depth: 0, unplaced: true as const }));
  return [
    ...alarms,
    ...folded.filter(({ alarm }) => !alarm),
    ...view.lines.filter(({ unread }) => unread),
  ];
}
