import type { Ref, RefCheck } from "../../protocol/outline.ts";
import { isFileInput } from "../outline/dom.ts";
import { identify, isSame, type Identity } from "./identity.ts";
import { Reading } from "./reading.ts";
import { clearSpot, actionTarget } from "./action-target.ts";

interface Entry {
  number: number;
  element: Element;
  /** Absent for what is only read or scrolled, such as a landmark. */
  identity: Identity | undefined;
}

const REPLY_TURNS = 8;
const MAX_DEFERRED = 15_000;

let last = 0;
let unidentified: Entry[] = [];
const byElement = new WeakMap<Element, Entry>();
/** Weak, so that an element which a framework parks and puts back keeps its number at no cost. */
const byNumber = new Map<number, WeakRef<Entry>>();

export function lastRef(): number {
  return last;
}

function add(element: Element): Entry {
  const entry = { number: ++last, element, identity: undefined };
  byElement.set(element, entry);
  byNumber.set(entry.number, new WeakRef(entry));
  return entry;
}

/** A node that now stands for something else gets a new number, and its old one is dead for good. */
export function refFor(element: Element, acts: boolean, reading: Reading): number {
  let entry = byElement.get(element);
  const then = entry?.identity;
  if (entry && then) {
    const now = identify(element, reading, then);
    if (isSame(element, then, now, reading)) {
      // What has become a landmark is known by its node alone, whatever it comes to hold.
      entry.identity = acts ? now : undefined;
      return entry.number;
    }
    byNumber.delete(entry.number);
    entry = undefined;
  }
  entry ??= add(element);
  if (acts) unidentified.push(entry);
  return entry.number;
}

/** Notes what each new control stands for. */
export function identifyNewRefs(reading: Reading): void {
  for (const entry of unidentified) entry.identity = identify(entry.element, reading);
  unidentified = [];
  for (const [number, entry] of byNumber) if (!entry.deref()) byNumber.delete(number);
}

/**
 * The outline need not wait for this. Its reply leaves in a microtask, and this runs a few microtasks
 * later, before any task of the page could change a thing.
 */
export function identifyNewRefsSoon(reading: Reading): void {
  // After the reply, a long silence would be taken for a page that is stuck.
  if (unidentified.length > MAX_DEFERRED) return identifyNewRefs(reading);
  const after = (turns: number): void =>
    queueMicrotask(() => (turns > 0 ? after(turns - 1) : identifyNewRefs(reading)));
  after(REPLY_TURNS);
}

/** Whatever it shows by now. */
export function elementOf(number: number): Element | undefined {
  return byNumber.get(number)?.deref()?.element;
}

export function isControl(element: Element): boolean {
  return byElement.get(element)?.identity !== undefined;
}

function lookUp(number: number): Element | "gone" | "recycled" {
  const { element, identity } = byNumber.get(number)?.deref() ?? {};
  if (!element?.isConnected || element.ownerDocument !== document) return "gone";
  if (!identity) return element;
  const reading = new Reading(false);
  return isSame(element, identity, identify(element, reading), reading) ? element : "recycled";
}

export function resolveRef({ number, use }: Ref): Element | undefined {
  const found = lookUp(number);
  return typeof found === "string" ? undefined : actionTarget(found, use);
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
