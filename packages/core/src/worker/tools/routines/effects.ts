/** What came of a step, and whether that is what came of it when it was recorded. */
import type { RoutineEffect } from "../../../protocol/routine-format.ts";
import type { PageLines } from "../../../protocol/routines.ts";
import { meaningOf, withoutClocks, withoutNumbers } from "../../../protocol/wording.ts";

/** More than a routine keeps, since those that have an input are not known yet. */
const NOTED_LINES = 150;
const LINE_CHARS = 160;
/** Into how many lines new markup may break one. */
const SPLIT_LINES = 3;

const PASSING = /^(loading|please wait|just a moment)\b|ing\b.*(…|\.\.\.)$/i;
const TROUBLE =
  /\b(cannot|can[’']t|could ?n[o’']t|(?:was|were|is|are|has|have|did) ?n[o’']t|not (?:saved|sent|found|placed|allowed|available|valid)|fail(?:ed|ure)|error|sorry|unable|invalid|declined|denied|rejected|unavailable|required|expired|out of stock|sold out|went wrong|try again)\b/i;

/** A tab at one moment. */
export interface PageState extends PageLines {
  /** Without its query. */
  url: string;
}

/** Steps that lead to a page, whatever was there before. */
export const ARRIVES = /^(goto|back|forward|reload)$/;

/** The others check themselves, or change only what is in view. */
export function hasEffect(op: string): boolean {
  return ARRIVES.test(op) || /^(click|press|drag|upload|tool|code)$/.test(op);
}

/** Equal for texts that differ in their numbers, dates and slightly in their words. */
export function senseOf(text: string): string {
  const masked = withoutNumbers(withoutClocks(text)).replaceAll("#", " 0 ");
  return meaningOf(masked, []).replaceAll(/\b0(?: 0\b)+/g, "0");
}

/** The indexes of the lines that `after` has more often than `before`. */
function added(before: string[], after: string[]): number[] {
  const counts = new Map<string, number>();
  for (const line of before.map(withoutClocks)) counts.set(line, (counts.get(line) ?? 0) + 1);
  const surplus = new Map<string, number>();
  const lines = after.map(withoutClocks);
  for (const line of lines) surplus.set(line, (surplus.get(line) ?? -(counts.get(line) ?? 0)) + 1);
  return [...lines.keys()].filter((index) => lines[index] && (surplus.get(lines[index]) ?? 0) > 0);
}

function newLines(before: PageState, after: PageState): string[] {
  return [
    ...new Set(added(before.lines, after.lines).flatMap((index) => after.lines[index] ?? [])),
  ];
}

function isAlarm({ alarms }: PageState, line: string): boolean {
  return alarms.some(({ text }) => text === line);
}

/** Messages first, then headings, and a line in which only a number has changed only if there is no other. */
export function tellingLines(before: PageState, after: PageState, prominent = false): string[] {
  const headings = new Set(after.headings);
  const rank = (line: string): number => (isAlarm(after, line) ? 0 : headings.has(line) ? 1 : 2);
  const lines = newLines(before, after)
    .filter((line) => line.length <= LINE_CHARS && !PASSING.test(line))
    .filter((line) => !prominent || rank(line) < 2)
    .toSorted((one, other) => rank(one) - rank(other))
    .slice(0, NOTED_LINES);
  const shapes = new Set(newLines(after, before).map(withoutNumbers));
  const worded = lines.filter((line) => {
    const shape = withoutNumbers(line);
    return /\p{L}/u.test(shape) && !shapes.has(shape);
  });
  return worded.length > 0 ? worded : lines;
}

/** A new message or heading that says that something went wrong. */
export function complaintIn(before: PageState, after: PageState): string | undefined {
  return newLines(before, after).find(
    (line) => TROUBLE.test(line) && (isAlarm(after, line) || after.headings.includes(line)),
  );
}

/** With `late`, much time has passed, and only a message or a heading is taken for the step's doing. */
export function effectOf(
  op: string,
  before: PageState,
  after: PageState,
  late = false,
): RoutineEffect {
  if (ARRIVES.test(op)) return { url: after.url, shows: after.headings.slice(0, 1) };
  const shows = tellingLines(before, after, late);
  if (shows.length > 0) return { shows };
  if (senseOf(before.url) !== senseOf(after.url)) return { url: after.url };
  const gone = late ? [] : tellingLines(after, before);
  return { gone: gone.filter((line) => /\p{L}/u.test(withoutNumbers(line))) };
}

/** A line may have been broken in several, or have got more words that do not turn its meaning. */
function appears(
  wanted: string[],
  before: PageState,
  after: PageState,
  anywhere: boolean,
): boolean {
  const senses = wanted.map(senseOf);
  const { lines } = after;
  const known = new Set(before.alarms.map(({ serial }) => serial));
  const again = after.alarms
    .filter(({ serial }) => !known.has(serial))
    .map(({ text }) => lines.indexOf(text));
  const fresh = anywhere ? [...lines.keys()] : [...added(before.lines, lines), ...again];
  return fresh.some((index) => {
    for (let start = index; start >= 0 && start > index - SPLIT_LINES; start--) {
      for (let end = index + 1; end <= start + SPLIT_LINES; end++) {
        const text = lines.slice(start, end).join(" ");
        const sense = senseOf(text);
        const isOne = end - start === 1 && !TROUBLE.test(text);
        if (
          senses.some(
            (each) => sense === each || (isOne && each !== "0" && sense.startsWith(`${each} `)),
          )
        )
          return true;
      }
    }
    return false;
  });
}

export function showsOnPage({ url, shows, gone }: RoutineEffect): boolean {
  return url !== undefined || !!shows?.length || !!gone?.length;
}

export function cameAbout(
  op: string,
  effect: RoutineEffect,
  before: PageState,
  after: PageState,
): boolean {
  const { url, shows = [], gone = [] } = effect;
  if (url !== undefined && senseOf(url) === senseOf(after.url)) return true;
  if (shows.length > 0 && appears(shows, before, after, ARRIVES.test(op))) return true;
  if (gone.length === 0) return !showsOnPage(effect);
  // With other inputs, other lines go.
  const wereThere = appears(gone, after, before, true);
  return wereThere ? appears(gone, after, before, false) : newLines(after, before).length > 0;
}
