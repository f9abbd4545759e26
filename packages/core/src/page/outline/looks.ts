/** States that only a class, a colour or an icon shows. They are guesses, and are worded so. */
import { receivedInput } from "../ids/input-history.ts";
import { classOf } from "./dom.ts";

const NOT_A_STATE = "(?<!(?:not?|non|un|in|add|text|fill|stroke|border|bg|icon|fa|bi)[-_])";
const named = (words: string): RegExp =>
  new RegExp(`(?:^|[\\s_-]|\\bis)${NOT_A_STATE}(?:${words})(?=$|[\\s_])`, "i");
const SELECTED = "looks selected";
const MAX_PEERS = 50;
const STATE_CLASSES: [RegExp, string][] = [
  [named("active|selected|current|chosen|on"), SELECTED],
  [named("checked"), "looks checked"],
  [named("indeterminate"), "looks mixed"],
  [named("disabled"), "looks disabled"],
  [named("done|completed"), "looks done"],
];
const TOLD = /^(checked|mixed|pressed|selected|current|expanded|disabled)$/;
/** Classes that come and go with the pointer or the focus, or that only stripe a list. */
const PASSING = /\S*(focus|hover|ripple|touched|dirty|pristine|animat|odd|even|stripe)\S*/gi;

const ICON_CLASS =
  /(?:^|\s)(?:fa|bi|mdi|icon|glyphicon|lucide|octicon|pi|ti|ri)-(?!(?:solid|regular|light|fw|lg|sm|xs|\dx)\b)([\w-]+)/;
const STATE_ICON =
  /^(?:circle-|square-|triangle-)?(check|tick|ok|done|times|xmark|x|cross|ban|star|heart|lock|unlock|warning|error|alert|exclamation|toggle|square|pin|thumbtack|flag|bookmark|sort-(?:up|down|asc|desc))(?:$|[-_\d]|mark|box)/i;
const MARK_ICON = /^(paper-?clip|attach|bell|reply|clock|repeat|shield|eye|mute|comment)/;
const MARK_CLASS =
  /(?:^|[\s_-])(attach(?:ment)?s?|paper-?clip|(?:un)?(?:locked|read|verified)|pinned|starred|flagged|important|muted|snoozed?|overdue|recurring|private|warning)(?=$|[\s_-])/i;
const OUTLINED = /(?:^|\s)(far|fa-regular)(?:$|\s)/;

/** What the markup calls an icon. */
export function iconName(icon: Element): string | undefined {
  const classes = classOf(icon);
  const name =
    ICON_CLASS.exec(classes)?.[1] ??
    (icon.localName === "svg" ? drawingName(icon) : undefined) ??
    (/material-(icons|symbols)/.test(classes) ? icon.textContent.trim() : undefined);
  return name && OUTLINED.test(classes) ? `${name} outline` : name;
}

function drawingName(svg: Element): string | undefined {
  const use = svg.querySelector("use");
  const symbol = (use?.getAttribute("href") ?? use?.getAttribute("xlink:href"))?.split("#")[1];
  const name = svg.getAttribute("data-icon") ?? symbol ?? svg.getAttribute("data-testid");
  return name
    ?.replaceAll(/^(icon|i)-|Icon$/g, "")
    .replaceAll(/(?<=[a-z])(?=[A-Z])/g, "-")
    .toLowerCase();
}

/** The name of an icon that says how things stand, as a tick or a lock does, if it can be seen. */
function stateIcon(icon: Element): string | undefined {
  const name = iconName(icon);
  const seen = (): boolean =>
    icon.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  return name && STATE_ICON.test(name.replace(" ", "-")) && seen() ? name : undefined;
}

/** An icon in a record is there to mark it, so whatever its wrapper calls it is worth a word. */
export function markOf(icon: Element): string | undefined {
  const wrapper = icon.parentElement;
  const isWrapper = wrapper?.childElementCount === 1 && !wrapper.textContent.trim();
  const holders = isWrapper ? [icon, wrapper] : [icon];
  const title = holders.map((each) => each.getAttribute("title") ?? each.ariaLabel).find(Boolean);
  const name = iconName(icon) ?? "";
  const mark =
    title ??
    (MARK_ICON.test(name) ? name : stateIcon(icon)) ??
    holders.map((each) => MARK_CLASS.exec(classOf(each))?.[1]).find(Boolean);
  return mark && icon.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    ? mark
    : undefined;
}

export function stateIconIn(control: Element): string | undefined {
  if (!control.firstElementChild) return undefined;
  for (const icon of control.querySelectorAll('i, svg, span[class*="-"]')) {
    const name = stateIcon(icon);
    if (name) return name;
  }
  return undefined;
}

export function steadyClasses(element: Element): string {
  return classOf(element).replaceAll(PASSING, "").trim().replaceAll(/\s+/g, " ");
}

/** The one among each parent's children whose classes most of them have. Kept for one reading. */
const usual = new Map<Element, Element | undefined>();
const stateOfClasses = new Map<string, string | undefined>();

export function forgetLooks(): void {
  stateOfClasses.clear();
  usual.clear();
}

function usualChild(parent: Element): Element | undefined {
  if (!usual.has(parent)) {
    const count = parent.childElementCount;
    const children = count >= 3 && count <= 50 ? [...parent.children] : [];
    const kinds = Map.groupBy(children, (child) => `${child.localName}.${steadyClasses(child)}`);
    const most = [...kinds.values()].find(({ length }) => length > count / 2);
    usual.set(parent, kinds.size === 2 ? most?.[0] : undefined);
  }
  return usual.get(parent);
}

/** Whether it has another background than the like elements beside it, as the chosen one of a row has. */
function standsOut(element: Element): boolean {
  const neighbour = element.nextElementSibling ?? element.previousElementSibling;
  if (neighbour?.localName !== element.localName) return false;
  const other = element.parentElement && usualChild(element.parentElement);
  if (other?.localName !== element.localName || steadyClasses(other) === steadyClasses(element))
    return false;
  return getComputedStyle(element).backgroundColor !== getComputedStyle(other).backgroundColor;
}

export function isStateClass(name: string): boolean {
  return STATE_CLASSES.some(([pattern]) => pattern.test(name));
}

function paintOf(element: Element): string {
  const { color, background, border, fontWeight, boxShadow } = getComputedStyle(element);
  return [color, background, border, fontWeight, boxShadow].join();
}

/** Whether a class such as `_active` only means that an item can be used, since the items beside it have it too. */
function isCommon(element: Element, name: string): boolean {
  if (!element.classList.contains(name) || receivedInput(element, 0)) return false;
  const parent = element.parentElement;
  const isWrapped = parent?.childElementCount === 1;
  const around = isWrapped ? parent.parentElement : parent;
  const peers = [...(around?.querySelectorAll(isWrapped ? ":scope > * > *" : ":scope > *") ?? [])]
    .slice(0, MAX_PEERS)
    .filter((each) => each.localName === element.localName);
  const others = peers.filter((each) => !each.classList.contains(name));
  if (peers.length - others.length < Math.max(2, others.length + 1)) return false;
  if (/selected|chosen/i.test(name)) return others.length === 0 && peers.length > 2;
  // Most of a row of filters may really be on, and then they are drawn otherwise than the rest.
  const marksOne = (each: Element): boolean => /selected|chosen/i.test(classOf(each));
  return peers.some(marksOne) || others.every((each) => paintOf(each) === paintOf(element));
}

function stateOf(classes: string): string | undefined {
  if (!stateOfClasses.has(classes))
    stateOfClasses.set(classes, STATE_CLASSES.find(([name]) => name.test(classes))?.[1]);
  return stateOfClasses.get(classes);
}

export function stateByClass(element: Element): string | undefined {
  const classes = `${classOf(element)} ${element.getAttribute("data-state") ?? ""}`;
  const state = stateOf(classes);
  if (state !== SELECTED) return state;
  const telling = classes
    .split(/\s+/)
    .filter((name) => stateOf(name) !== SELECTED || !isCommon(element, name));
  return stateOf(telling.join(" "));
}

/** A guess at a control's state, unless its markup has told one. */
export function lookOf(control: Element, told: string[] = []): string | undefined {
  if (told.some((state) => TOLD.test(state))) return undefined;
  const parent = control.parentElement;
  const item = parent && /^(li|td)$/.test(parent.localName) && parent.firstElementChild === control;
  return (
    stateByClass(control) ??
    (item ? stateByClass(parent) : undefined) ??
    (control.hasAttribute("class") && standsOut(control) ? "stands out" : undefined)
  );
}

const styles = new WeakMap<Element, { look: string; changes: number }>();

/** Counts the changes of a control's classes, colours and icon, so that a click which changed no more is not told as nothing. */
export function restylings(control: Element): number | undefined {
  const icon = control.firstElementChild && control.querySelector("i, svg, img");
  const parent = control.parentElement;
  const { color = "", backgroundColor = "" } = control.hasAttribute("style")
    ? (control as HTMLElement).style
    : {};
  const around = parent?.localName === "li" ? classOf(parent) : "";
  const own = `${classOf(control)} ${around} ${color}${backgroundColor}`;
  const look = (icon ? `${own} ${classOf(icon)} ${icon.getAttribute("src")}` : own).trim();
  const earlier = styles.get(control) ?? { look: "", changes: 0 };
  if (earlier.look !== look) {
    const steady = (text: string): string => text.replaceAll(PASSING, "").replaceAll(" ", "");
    const counts = receivedInput(control, 0) && steady(earlier.look) !== steady(look);
    styles.set(control, { look, changes: earlier.changes + Number(counts) });
  }
  return styles.get(control)?.changes || undefined;
}
