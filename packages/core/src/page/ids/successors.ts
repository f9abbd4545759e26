/** Finds the nodes that a redraw has put in the place of those that the model was shown. */
import { shadowOf } from "../find/shadow-roots.ts";
import { classOf, isShown } from "../outline/dom.ts";
import { currentRoute, describe, type Place, type Places } from "./describe.ts";
import { identify, type Identity } from "./identity.ts";
import { receivedInput, typedOver } from "./input-history.ts";
import type { Reading } from "./reading.ts";
import { pairUp, type Drawn } from "./redraw.ts";
import { VALUE } from "../../protocol/wording.ts";

/** An element as it was when it was read. */
export interface Sighting {
  element: Element;
  role: string;
  /** The name of what is only read or scrolled, such as a landmark. That has no `identity`. */
  name: string | undefined;
  identity?: Identity | undefined;
  place?: Place;
}

export function sight(sighting: Sighting, reading: Reading, places: Places): void {
  const { element, name } = sighting;
  if (name === undefined) sighting.identity ??= identify(element, reading);
  sighting.place = places.of(element, name === undefined);
}

function drawn<Seen extends Sighting>(seen: Seen): (Drawn & { seen: Seen })[] {
  const { element, role, name, identity, place } = seen;
  if (!place) return [];
  const description = describe(element, role, identity ?? name ?? "", place);
  const keys = identity?.keys.map((key) => `${key.name}=${key.value}`) ?? [];
  const got = (each: Element): boolean => !!identity && receivedInput(each, identity.inputs);
  const input = got(element) ? "element" : got(place.holder) ? "record" : undefined;
  // An application's first view often gets its route only later.
  const route = currentRoute().startsWith(`${place.route}#`) ? currentRoute() : place.route;
  return [{ seen, description, input, scope: [route, ...keys].join("\n") }];
}

/** A field that is drawn anew is given what was typed into the old one. */
function asRedrawn<Old extends Drawn>(old: Old, typed: Map<string, string>): Old {
  const retyped = (texts: string[] = []): string[] =>
    texts.flatMap((text) => {
      const value = text.startsWith(VALUE) ? typed.get(text.slice(VALUE.length)) : undefined;
      return value === undefined ? text : value ? VALUE + value : [];
    });
  const { description } = old;
  const [record, near] = [retyped(description.record), retyped(description.near)];
  return { ...old, description: { ...description, record, near } };
}

/** Both lists must hold what has kept its node too, since an element may be the twin of one of those. */
export function successors<Old extends Sighting, New extends Sighting>(
  before: Old[],
  after: New[],
): [Old, New][] {
  const typed = typedOver();
  const olds = before.flatMap(drawn).map((old) => (typed.size > 0 ? asRedrawn(old, typed) : old));
  return [...pairUp(olds, after.flatMap(drawn))].map(([old, next]) => [old.seen, next.seen]);
}

function allOf(tag: string, root: ParentNode): Element[] {
  const own = [...root.querySelectorAll(CSS.escape(tag))];
  const shadows = [...root.querySelectorAll("*")].flatMap((each) => shadowOf(each) ?? []);
  return [...own, ...shadows.flatMap((shadow) => allOf(tag, shadow))];
}

/** Gives a quick test of whether an element could stand for the same as `old`. */
export function resembles({ element, identity }: Sighting): (other: Element) => boolean {
  const lettersOf = ({ textContent }: Element): string => textContent.replaceAll(/\P{L}+/gu, "");
  const [letters, classes] = [lettersOf(element), [...element.classList]];
  const mayBeRelabelled = !identity || receivedInput(element, identity.inputs);
  const isBox = /^(div|span)$/.test(element.localName);
  return (other) =>
    other.localName === element.localName &&
    ["role", "type"].every((name) => other.getAttribute(name) === element.getAttribute(name)) &&
    (mayBeRelabelled || lettersOf(other) === letters) &&
    // Otherwise a box could not be told from its wrapper.
    (!isBox ||
      classes.some((name) => other.classList.contains(name)) ||
      classOf(other) === classOf(element));
}

/** The elements that may stand for the same as `old`, found without reading the whole outline. */
export function lookAlikes(old: Sighting): Sighting[] {
  const { element, role, name } = old;
  const test = resembles(old);
  const shown = (each: Element): boolean =>
    isShown(each) || [...((each as HTMLInputElement).labels ?? [])].some(isShown);
  const nameOf = (each: Element): string | undefined =>
    name && (each.getAttribute("aria-label") ?? each.textContent.replaceAll(/\s+/g, " ").trim());
  return allOf(element.localName, document)
    .filter((each) => test(each) && shown(each))
    .map((each) => ({ element: each, role, name: nameOf(each) }));
}
