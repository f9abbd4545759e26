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

let last = 0;
const byElement = new WeakMap<Element, Entry>();
/** Weak, so that an element which a framework parks and puts back keeps its number at no cost. */
const byNumber = new Map<number, WeakRef<Entry>>();

export function lastRef(): number {
  return last;
}

/** A node that now stands for something else gets a new number, and its old one is dead for good. */
export function refFor(element: Element, acts: boolean, reading: Reading): number {
  const known = byElement.get(element);
  const then = known?.identity;
  const now = acts || then ? identify(element, reading, then) : undefined;
  if (known && (!then || !now || isSame(element, then, now, reading))) {
    // What has become a landmark is known by its node alone, whatever it comes to hold.
    known.identity = acts ? now : undefined;
    return known.number;
  }
  if (known) byNumber.delete(known.number);
  if (now) now.formerLabels = [];
  const entry = { number: ++last, element, identity: acts ? now : undefined };
  byElement.set(element, entry);
  byNumber.set(entry.number, new WeakRef(entry));
  return entry.number;
}

export function sweepRefs(): void {
  for (const [number, entry] of byNumber) if (!entry.deref()) byNumber.delete(number);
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
