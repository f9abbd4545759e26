/** Lets a budgeted reading pass over most of a list that is far longer than any budget. */
import type { Extent } from "../../protocol/outline.ts";
import { focusedElement } from "../secret-fields.ts";

/** The header, and what a page adds at its end, as a dialog. */
const FIRST = 5;
const LAST = 20;
const BEFORE_VIEW = 100;
const MIN_ENTRIES = 200;
const MIN_ENTRY_CHARS = 20;
/** When more have changed, the list was sorted or filled anew, and a diff says only that. */
const MAX_CHANGED = 300;

export interface Entry {
  element: Element;
  number: number;
  /** The reading before which it last changed, or 0. */
  changedAt: number;
  read: boolean;
}

const entries = new WeakMap<Element, Entry>();
const watched = new WeakSet<Element>();
let numbered = 0;
let readings = 0;

export function nextReading(): number {
  return ++readings;
}

function entryOf(element: Element): Entry {
  let entry = entries.get(element);
  if (!entry) {
    entry = { element, number: ++numbered, changedAt: 0, read: false };
    entries.set(element, entry);
  }
  return entry;
}

function entryAround(node: Node | null | undefined, list: Element): Entry | undefined {
  let child = node;
  while (child && child.parentNode !== list) child = child.parentNode;
  return child instanceof Element ? entryOf(child) : undefined;
}

/** A diff must not miss a change for being far from the viewport. */
function watch(list: Element): void {
  if (watched.has(list)) return;
  watched.add(list);
  const note = (node: Node): void => {
    const entry = entryAround(node, list);
    if (entry) entry.changedAt = readings + 1;
  };
  list.addEventListener("input", ({ target }) => note(target as Node), true);
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      for (const node of target === list ? addedNodes : [target]) note(node);
  }).observe(list, { subtree: true, childList: true, attributes: true, characterData: true });
}

function isDrawn({ element }: Entry): boolean {
  return getComputedStyle(element).display !== "none";
}

/** The first entry that is not above the viewport. */
function firstInView(all: Entry[]): number {
  let [low, high] = [0, all.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    let drawn = middle;
    while (drawn < high && !isDrawn(all[drawn] as Entry)) drawn++;
    const above = drawn < high && (all[drawn] as Entry).element.getBoundingClientRect().bottom <= 0;
    if (above) low = drawn + 1;
    else high = middle;
  }
  return low;
}

/** Chooses entries from `start` on until they fill `chars`, and gives what is left of that. */
function fill(all: Entry[], start: number, step: 1 | -1, least: number, chars: number): number {
  let [left, count] = [chars, 0];
  for (let at = start; left > 0 || count < least; at += step) {
    const entry = all[at];
    if (!entry) break;
    entry.read = true;
    if (!isDrawn(entry)) continue;
    count += 1;
    left -= Math.max(entry.element.textContent.replaceAll(/\s+/g, " ").length, MIN_ENTRY_CHARS);
  }
  return left;
}

/** The list's entries, each marked as to be read or not. Nothing, if they are not lines of their own. */
export function chooseEntries(
  list: Element,
  { chars, entries: wanted }: Extent,
): Entry[] | undefined {
  const all: Entry[] = [];
  for (let child = list.firstElementChild; child; child = child.nextElementSibling)
    all.push(entryOf(child));
  const samples = [all[1], all[2], all[all.length >> 1]] as Entry[];
  if (samples.some(({ element }) => /^(inline|contents)/.test(getComputedStyle(element).display)))
    return undefined;
  watch(list);
  const numbers = new Set(wanted);
  for (const entry of all) entry.read = wanted ? numbers.has(entry.number) : chars === undefined;
  if (wanted || chars === undefined) return all;

  const start = firstInView(all);
  fill(all, start - 1, -1, BEFORE_VIEW, fill(all, start, 1, MIN_ENTRIES, chars));
  const changed = all
    .filter(({ changedAt }) => changedAt > 0)
    .toSorted((one, other) => other.changedAt - one.changedAt);
  const focused = entryAround(focusedElement(), list);
  for (const entry of [
    ...all.slice(0, FIRST),
    ...all.slice(-LAST),
    ...changed.slice(0, MAX_CHANGED),
  ])
    entry.read = true;
  if (focused) focused.read = true;
  return all;
}

/** Whether the last reading passed over this element. */
export function wasPassedOver(element: Element): boolean {
  return entries.get(element)?.read === false;
}
