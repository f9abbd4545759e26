/** Says which element a step would really act on, for the person who is asked about it. */
import type { Point } from "../../protocol/geometry.ts";
import type { Inspected, Inspection } from "../../protocol/page-api.ts";
import { boxOf, pointOf, scrollTo } from "../geometry/geometry.ts";
import { identify, isSame, type Identity } from "../ids/identity.ts";
import { inputCount } from "../ids/input-history.ts";
import { Reading } from "../ids/reading.ts";
import { NotReady, requireStates } from "./obstacle.ts";
import { nameOf, roleOf } from "../outline/describe.ts";
import { hintOf } from "../outline/hints.ts";
import { matches, tidy } from "../outline/dom.ts";
import { CONTROL_ROLES, VALUE_ROLES } from "../outline/roles.ts";
import { injected, renderedParent } from "../find/playwright.ts";
import { focusedElement } from "./secret-fields.ts";
import { shadowOf } from "../find/shadow-roots.ts";

/** Far more than is shown, so that a secret is redacted before it can be cut. */
const NAME_CHARS = 3_000;
const FOCUSABLE = "a[href], button, input, select, textarea, summary, iframe, [tabindex]";

const UNMARKED = { fingerprint: "", likeness: "" };

let lastSerial = 0;
const parents = new WeakMap<Element, number>();
const known = new WeakMap<Element, { serial: number; identity: Identity }>();

/** Changes when a framework gives the node to another record. */
function serialOf(element: Element): number {
  const reading = new Reading(false);
  const [then, identity] = [known.get(element), identify(element, reading)];
  if (then && isSame(element, then.identity, identity, reading)) return then.serial;
  known.set(element, { serial: ++lastSerial, identity });
  return lastSerial;
}

function lineage(element: Element): Element[] {
  const parent = renderedParent(element);
  return parent ? [element, ...lineage(parent)] : [element];
}

/** The topmost element at a point. With `within`, what covers that is looked through. */
function hitAt({ x, y }: Point, within?: Element): Element | undefined {
  const around = within ? lineage(within) : [];
  const counts = (each: Element): boolean =>
    !within || lineage(each).includes(within) || (!!shadowOf(each) && around.includes(each));
  let hit = document.elementsFromPoint(x, y).find(counts);
  while (hit) {
    const shadowRoot = shadowOf(hit);
    const inner = shadowRoot
      ?.elementsFromPoint(x, y)
      .find((each) => each.getRootNode() === shadowRoot && counts(each));
    if (!inner) break;
    hit = inner;
  }
  return hit && (!within || lineage(hit).includes(within)) ? hit : within;
}

/** A click on the text or the icon in a button is a click on the button, and one on a label on its field. */
function controlAround(element: Element): Element {
  for (const each of lineage(element)) {
    if (each instanceof HTMLLabelElement && each.control) return each.control;
    if (CONTROL_ROLES.has(roleOf(each))) return each;
  }
  return element;
}

/** Keys that are sent to an element which takes no focus go to the one that has it. */
function keyReceiver(element: Element): Element {
  const field = injected.retarget(element, "follow-label") ?? element;
  const takesFocus =
    (matches(field, FOCUSABLE) || (field as HTMLElement).isContentEditable || !!shadowOf(field)) &&
    !matches(field, ":disabled") &&
    !field.closest("[inert]") &&
    field.checkVisibility({ visibilityProperty: true });
  return takesFocus ? field : (focusedElement() ?? field);
}

/** Gives nothing for an element that has no place on the screen, of which the action itself complains. */
function pointFor(element: Element, position: Point | undefined): Point | undefined {
  try {
    return pointOf(element, position);
  } catch (error) {
    if (error instanceof NotReady) return undefined;
    throw error;
  }
}

function textOf(element: Element): string {
  if (VALUE_ROLES.has(roleOf(element))) return "";
  return tidy((element as HTMLElement).innerText ?? "").trim();
}

function describe(element: Element): Inspected["element"] {
  const role = roleOf(element);
  if (!role && (element === document.body || element === document.documentElement))
    return undefined;
  const name = nameOf(element) || textOf(element) || hintOf(element) || "";
  return { role: role || "element", name: name.slice(0, NAME_CHARS) };
}

function marksOf(
  element: Element,
  described: Inspected["element"],
): Pick<Inspected, "fingerprint" | "likeness"> {
  if (!described) return UNMARKED;
  const { form } = element as HTMLButtonElement;
  const traits = [
    described,
    // A label may hide a control's text, and with it a price that has changed.
    CONTROL_ROLES.has(described.role) && textOf(element).slice(0, NAME_CHARS),
    ["href", "formaction"].map((name) => element.getAttribute(name)),
    form instanceof HTMLFormElement && Element.prototype.getAttribute.call(form, "action"),
  ];
  const parent = renderedParent(element);
  if (parent && !parents.has(parent)) parents.set(parent, ++lastSerial);
  const seat = parent && [parents.get(parent), parent.textContent.slice(0, NAME_CHARS)];
  const index = [...(element.parentNode?.children ?? [])].indexOf(element);
  return {
    fingerprint: JSON.stringify([serialOf(element), traits]),
    likeness: JSON.stringify([seat, index, traits]),
  };
}

export function inspect(
  node: Element,
  { states = [], pointer, keys, exact }: Inspection,
  frameVisible: boolean,
): Inspected {
  const found = node instanceof Element ? node : ((node as Node).parentElement ?? document.body);
  requireStates(found, states, frameVisible);
  // A person must see what they are asked about, and the action would scroll to it anyway.
  const scrolled = pointer?.scroll && scrollTo(found, 0, pointer.position);
  const point = pointer && pointFor(found, pointer.position);
  const hit = point && hitAt(point, pointer.force ? undefined : found);
  const element = controlAround(keys ? keyReceiver(found) : (hit ?? found));
  const isFrame = matches(element, "iframe, frame");
  const described = describe(element);
  return {
    element: described,
    box: boxOf(element),
    inputs: inputCount(),
    inFrame: isFrame ? (point ?? (keys ? "focus" : undefined)) : undefined,
    scrolled,
    detached: !found.isConnected,
    ...(exact ? marksOf(element, described) : UNMARKED),
  };
}
