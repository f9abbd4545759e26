import type { Ref, RefCheck } from "../../protocol/outline.ts";
import type { Found } from "../outline/describe.ts";
import { classOf, isFileInput } from "../outline/dom.ts";
import { clearSpot, actionTarget } from "./action-target.ts";
import { Places } from "./describe.ts";
import { identify, isSame } from "./identity.ts";
import { forgetReplacedFields, lastInputPath, receivedInput } from "./input-history.ts";
import { Reading } from "./reading.ts";
import { lookAlikes, resembles, sight, successors, type Sighting } from "./successors.ts";

interface Entry extends Sighting {
  number: number;
  /** How often a redraw has changed its look after input. */
  restyled?: number;
}

const REPLY_TURNS = 8;
const MAX_DEFERRED = 15_000;

let last = 0;
/** Those of the last reading. One that a reading has found gone gets no successor later. */
let shown: Entry[] = [];
const byElement = new WeakMap<Element, Entry>();
/** Weak, so that an element which a framework parks and puts back keeps its number at no cost. */
const byNumber = new Map<number, WeakRef<Entry>>();

export function lastRef(): number {
  return last;
}

/** The number of the element that the last input went to. Ask before a reading passes it on. */
export function actedRef(): number | undefined {
  const entries = lastInputPath().map((target) => byElement.get(target as Element));
  return entries.find(Boolean)?.number;
}

function register(entry: Entry): void {
  entry.number ||= ++last;
  byElement.set(entry.element, entry);
  byNumber.set(entry.number, new WeakRef(entry));
}

function lookOf(element: Element): string {
  return classOf(element) + element.querySelector("i, svg, img")?.outerHTML;
}

function succeed(old: Entry, next: Sighting): Entry {
  const { element, identity, number, restyled = 0 } = old;
  const gotInput = identity && receivedInput(element, identity.inputs);
  const isRestyled = gotInput && lookOf(element) !== lookOf(next.element);
  byElement.delete(element);
  return Object.assign(next, { number, restyled: restyled + Number(isRestyled === true) });
}

/** A node that now stands for something else gets a new entry, and its old number is dead for good. */
function entryFor(element: Element, { kind, role, name = "" }: Found, reading: Reading): Entry {
  const told = kind === "control" ? undefined : name;
  const entry = byElement.get(element);
  const then = entry?.identity;
  const now = then && identify(element, reading, then);
  if (entry && then && now && !isSame(element, then, now, reading)) byNumber.delete(entry.number);
  else if (entry) {
    // What has become a landmark is known by its node alone, whatever it comes to hold.
    entry.identity = told === undefined ? now : undefined;
    [entry.role, entry.name] = [role, told];
    return entry;
  }
  return { number: 0, element, role, name: told };
}

function sightAll(entries: Entry[], reading: Reading): void {
  const places = new Places(reading);
  for (const entry of entries) sight(entry, reading, places);
  for (const [number, entry] of byNumber) if (!entry.deref()) byNumber.delete(number);
}

/**
 * Gives each item the number of its element. With `deferred`, the outline's reply need not wait for
 * the noting of what each stands for: it leaves in a microtask, and that runs a few microtasks later,
 * before any task of the page could change a thing.
 */
export function giveRefs(items: Found[], deferred: boolean): void {
  const reading = new Reading(true);
  const gone = shown.filter(({ element }) => !element.isConnected);
  const roles = new Set(gone.map(({ role }) => role));
  const mayBeTwin = ({ role }: Entry): boolean => roles.has(role);
  const before = shown.filter(mayBeTwin).map((entry) => ({ ...entry }));
  const entries = new Map<Element, Entry>();
  for (const item of items) {
    const element = item.element as Element;
    if (!entries.has(element)) entries.set(element, entryFor(element, item, reading));
  }
  const now = (shown = [...entries.values()]);
  const after = (turns: number): void =>
    queueMicrotask(() => (turns > 0 ? after(turns - 1) : sightAll(now, reading)));
  // After the reply, a long silence would be taken for a page that is stuck.
  if (deferred && now.length <= MAX_DEFERRED) after(REPLY_TURNS);
  else sightAll(now, reading);

  const isUnseen = (entry: Entry): boolean => !byElement.has(entry.element);
  const candidates = now.filter(mayBeTwin);
  for (const [old, next] of candidates.some(isUnseen) ? successors(before, candidates) : [])
    if (!old.element.isConnected && isUnseen(next)) succeed(old, next);
  forgetReplacedFields();
  for (const entry of now) if (byElement.get(entry.element) !== entry) register(entry);
  for (const item of items) {
    const { number, restyled } = entries.get(item.element as Element) as Entry;
    item.ref = number;
    if (restyled) item.restyled = (item.restyled ?? 0) + restyled;
    item.element = undefined;
  }
}

/** Looks for an element's successor between two readings. */
function follow(old: Entry): Entry | undefined {
  const index = shown.indexOf(old);
  if (index < 0) return undefined;
  const reading = new Reading(true);
  const places = new Places(reading);
  const candidates = lookAlikes(old);
  for (const candidate of candidates) sight(candidate, reading, places);
  const isAlike = resembles(old);
  const before = shown.filter(({ element }) => isAlike(element));
  const [, next] = successors(before, candidates).find(([each]) => each === old) ?? [];
  if (!next || byElement.has(next.element)) return undefined;
  const entry = (shown[index] = succeed(old, next));
  register(entry);
  return entry;
}

/** Whatever it shows by now. */
export function elementOf(number: number): Element | undefined {
  return byNumber.get(number)?.deref()?.element;
}

export function isControl(element: Element): boolean {
  return byElement.get(element)?.identity !== undefined;
}

function lookUp(number: number): Element | "gone" | "recycled" {
  const entry = byNumber.get(number)?.deref();
  const { element, identity } =
    (entry?.element.isConnected === false ? follow(entry) : entry) ?? {};
  if (!element?.isConnected || element.ownerDocument !== document) return "gone";
  if (!identity) return element;
  const reading = new Reading(false);
  return isSame(element, identity, identify(element, reading), reading) ? element : "recycled";
}

/** Unless it has gone, or stands for something else by now. */
export function currentElement(number: number): Element | undefined {
  const found = lookUp(number);
  return typeof found === "string" ? undefined : found;
}

export function shownEntries(): readonly (Sighting & { number: number })[] {
  return shown;
}

export function resolveRef({ number, use }: Ref): Element | undefined {
  const element = currentElement(number);
  return element && actionTarget(element, use);
}

export function checkRef({ number, use }: Ref): RefCheck {
  const found = lookUp(number);
  if (typeof found === "string") return { stale: found };
  const element = actionTarget(found, use);
  const clicks = use === "pointer" || use === "toggle";
  return {
    spot: clicks ? clearSpot(element, isControl) : undefined,
    fileInput: isFileInput(element),
  };
}
