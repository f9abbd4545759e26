/** Lets a budgeted reading pass over most of a list that is far longer than any budget. */
import type { Extent } from "../../protocol/outline.ts";
import { focusedElement } from "../input/secret-fields.ts";
import { Entries } from "./entries.ts";

/** The header, and what a page adds at its end, as a dialog. */
const FIRST = 5;
const LAST = 20;
const BEFORE_VIEW = 100;
const MIN_ENTRIES = 200;
const MIN_ENTRY_CHARS = 20;
/** When more have changed, the list was sorted or filled anew, and a diff says only that. */
const MAX_CHANGED = 300;

export interface Choice {
  entries: Entries;
  /** The places of those that are to be read, in order. */
  chosen: number[];
}

const lists = new WeakMap<Element, Entries>();
/** Of each list that the last reading took only a part of, that part. */
const readParts = new WeakMap<Node, WeakSet<Element>>();

function isDrawn(element: Element): boolean {
  return getComputedStyle(element).display !== "none";
}

/** The place of the first entry that is not above the viewport. */
function firstInView(entries: Entries): number {
  let [low, high] = [0, entries.count];
  while (low < high) {
    const middle = (low + high) >> 1;
    let drawn = middle;
    while (drawn < high && !isDrawn(entries.at(drawn))) drawn++;
    const above = drawn < high && entries.at(drawn).getBoundingClientRect().bottom <= 0;
    if (above) low = drawn + 1;
    else high = middle;
  }
  return low;
}

/** Enough around the viewport to fill `chars`, both ends, and what has changed or has the focus. */
function withinBudget(entries: Entries, chars: number): number[] {
  const chosen = new Set<number>();
  let left = chars;
  function fill(start: number, step: 1 | -1, least: number): void {
    for (let place = start, count = 0; left > 0 || count < least; place += step) {
      if (place < 0 || place >= entries.count) return;
      chosen.add(place);
      const element = entries.at(place);
      if (!isDrawn(element)) continue;
      count += 1;
      left -= Math.max(element.textContent.replaceAll(/\s+/g, " ").length, MIN_ENTRY_CHARS);
    }
  }
  const start = firstInView(entries);
  fill(start, 1, MIN_ENTRIES);
  fill(start - 1, -1, BEFORE_VIEW);
  for (let place = 0; place < FIRST; place++) chosen.add(place);
  for (let place = entries.count - LAST; place < entries.count; place++) chosen.add(place);
  const changed = [...entries.changes].toSorted(([a, one], [b, other]) => other - one || a - b);
  for (const [place] of changed.slice(0, MAX_CHANGED)) chosen.add(place);
  const focused = entries.placeOf(focusedElement());
  if (focused !== undefined) chosen.add(focused);
  return [...chosen].toSorted((one, other) => one - other);
}

function choose(entries: Entries, { chars, entries: wanted }: Extent): number[] {
  if (!wanted && chars !== undefined) return withinBudget(entries, chars);
  const numbers = wanted && new Set(wanted);
  return entries.numbers.flatMap((number, place) => (numbers?.has(number) === false ? [] : place));
}

/** Gives nothing if the list's entries are not lines of their own. */
export function chooseEntries(list: Element, extent: Extent): Choice | undefined {
  const { children } = list;
  const samples = [children[1], children[2], children[children.length >> 1]] as Element[];
  if (samples.some((element) => /^(inline|contents)/.test(getComputedStyle(element).display)))
    return undefined;
  const entries = lists.get(list) ?? new Entries(list);
  lists.set(list, entries);
  entries.update();
  const chosen = choose(entries, extent);
  if (chosen.length === entries.count) readParts.delete(list);
  else readParts.set(list, new WeakSet(chosen.map((place) => entries.at(place))));
  return { entries, chosen };
}

/** Whether the last reading passed over this element. */
export function wasPassedOver(element: Element): boolean {
  return readParts.get(element.parentNode ?? element)?.has(element) === false;
}
