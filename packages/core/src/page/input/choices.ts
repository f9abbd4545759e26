/** The options of an ARIA combobox or listbox, for a `select` that works it as a person does. */
import { getAriaDisabled } from "embedded:playwright-injected";
import type { Choices, ChoiceKind } from "../../protocol/choices.ts";
import { classOf, isShown, matches, tidy } from "../outline/dom.ts";
import { renderedParent } from "../find/playwright.ts";
import { focusedElement } from "./secret-fields.ts";
import { shadowOf } from "../find/shadow-roots.ts";

const OPENS =
  "[role=combobox], [aria-haspopup=listbox], [aria-autocomplete=list], [aria-autocomplete=both]";
const OPTIONS = "[role=option], [role=treeitem], [role^=menuitem]";
/** A button that says it opens something. Any other might buy or delete, so `select` does not try it. */
const PICKER =
  "[aria-haspopup]:not([aria-haspopup=false]), [aria-expanded], [aria-controls], [popovertarget], [data-toggle=dropdown], [data-bs-toggle=dropdown], summary";
const PICKER_CLASS = /drop-?down|picker|combo|select(?!ed|ion|-none|-all)/i;
/** What a picker with no roles makes its options of. */
const ITEMS =
  "li, a, button, label, [role=radio], [role=gridcell], [data-value], [class*=option i], [class*=item i]";
/** A search field can be a sliver, or be moved out of sight, inside the box that a person clicks. */
const CLICKABLE_PX = 16;

/** Options that were showing before the box was opened belong to something else. */
let foreign = new WeakSet<Element>();
/** What had the focus by then is some other field, and no search field of the box. */
let focusedBefore: Element | undefined;
let found: Element | undefined;

function shownOptions(root: ParentNode): Element[] {
  const inShadow = root instanceof Element && shadowOf(root);
  return [
    ...[...root.querySelectorAll(OPTIONS)].filter(isShown),
    ...(inShadow ? shownOptions(inShadow) : []),
  ];
}

/** A web component has its list in its shadow root, and its options as its host's children. */
function optionsAround(box: Element): Element[] {
  const root = box.getRootNode() as Document | ShadowRoot;
  const inner = root instanceof ShadowRoot ? shownOptions(root.host) : [];
  return [...new Set([...inner, ...shownOptions(document)])];
}

/** The innermost items with words that have come up since the box was opened. */
function newItems(): Element[] {
  const items = [...document.querySelectorAll(ITEMS)].filter(
    (each) => !foreign.has(each) && isShown(each) && labelOf(each),
  );
  return items.filter((each, at) => !each.contains(items[at + 1] ?? null));
}

function optionsOf(box: Element): Element[] {
  if (matches(box, "[role=listbox]")) return shownOptions(box);
  const root = box.getRootNode() as Document | ShadowRoot;
  const owned = [box, box.parentElement?.closest("[role=combobox]")]
    .flatMap((each) => [each?.getAttribute("aria-controls"), each?.getAttribute("aria-owns")])
    .flatMap((ids) => ids?.split(/\s+/) ?? [])
    .flatMap((id) => root.getElementById(id) ?? [])
    .flatMap(shownOptions);
  if (owned.length > 0) return [...new Set(owned)];
  const around = optionsAround(box).filter((each) => !foreign.has(each));
  return around.length > 0 ? around : newItems().filter((each) => !each.contains(box));
}

function opensPicker(box: Element): boolean {
  if (
    matches(
      box,
      "a[href]:not([href^='#'], [href^=javascript]), input:not([readonly], [type=button]), textarea",
    )
  )
    return false;
  const isItem = /item|option/i.test(classOf(box));
  return (
    matches(box, PICKER) ||
    (!isItem && PICKER_CLASS.test(`${classOf(box)} ${box.parentElement?.classList[0]}`))
  );
}

function isExpanded(box: Element): boolean {
  return (box.closest(`:is(${OPENS})[aria-expanded]`) ?? box).ariaExpanded === "true";
}

export function choiceKind(box: Element): ChoiceKind {
  if (box instanceof HTMLSelectElement) return "native";
  if (matches(box, "[role=listbox]")) return "listbox";
  if (!box.closest(OPENS) && !opensPicker(box)) return "native";
  // Of a box that is open already, the items are those next to it.
  const own = isExpanded(box) ? box.parentElement : null;
  const items = [...document.querySelectorAll(ITEMS)].filter(
    (each) => isShown(each) && !own?.contains(each) && !matches(each, OPTIONS),
  );
  foreign = new WeakSet([...items, ...(isExpanded(box) ? [] : optionsAround(box))]);
  focusedBefore = focusedElement();
  return "combobox";
}

function isStandIn(option: Element): boolean {
  return option.getBoundingClientRect().width === 0;
}

function labelOf(option: Element): string {
  const { innerText } = option as HTMLElement;
  return tidy(
    (isStandIn(option) && option.ariaLabel) || innerText || (option.ariaLabel ?? ""),
  ).trim();
}

/** A looser reading counts only if no option fits a stricter one. A part of a label never does. */
function bestMatch(options: Element[], wanted: string): Element | undefined {
  const sought = tidy(wanted).trim();
  const fold = (text: string | null | undefined): string | undefined => text?.trim().toLowerCase();
  const readings: ((option: Element) => boolean)[] = [
    (option) => labelOf(option) === sought || option.ariaLabel === sought,
    (option) => (option.getAttribute("data-value") ?? option.getAttribute("value")) === wanted,
    (option) => fold(labelOf(option)) === fold(sought),
    (option) => fold((option as HTMLElement).innerText.split("\n")[0]) === fold(sought),
  ];
  return readings.map((fits) => options.find(fits)).find(Boolean);
}

function isSelected(option: Element): boolean {
  return option.ariaSelected === "true" || option.ariaChecked === "true";
}

/** Turns a page of a list that draws only what is in view. False at its end. */
function scrollOn(option: Element | undefined, fromTop: boolean): boolean {
  for (let pane = option ?? null; pane && pane !== document.body; pane = renderedParent(pane)) {
    if (
      pane.scrollHeight <= pane.clientHeight + 1 ||
      !/auto|scroll|hidden/.test(getComputedStyle(pane).overflowY)
    )
      continue;
    const before = pane.scrollTop;
    pane.scrollTo({ top: fromTop ? 0 : before + pane.clientHeight, behavior: "instant" });
    return fromTop || pane.scrollTop !== before;
  }
  return false;
}

export function surveyChoices(
  box: Element,
  { wanted, scroll }: { wanted: string; scroll?: "top" | "on" },
): Choices {
  const options = optionsOf(box);
  found = bestMatch(options, wanted);
  const focused = focusedElement();
  const active =
    options.every(isStandIn) &&
    options.find((each) => each === focused?.ariaActiveDescendantElement);
  const searches =
    focused instanceof HTMLInputElement &&
    matches(focused, ":read-write") &&
    (box.contains(focused) ||
      focused !== focusedBefore ||
      (isExpanded(box) && matches(focused, "[aria-controls]")));
  return {
    labels: options.map(labelOf),
    selected: options.filter(isSelected).map(labelOf),
    multiple: Boolean(options[0]?.closest("[aria-multiselectable=true]")),
    open: options.length > 0 || isExpanded(box),
    highlighted: active ? labelOf(active) : undefined,
    search: searches ? focused.value : undefined,
    match: found && {
      label: labelOf(found),
      text: shadowOf(found) ? undefined : tidy(found.textContent).trim(),
      disabled: getAriaDisabled(found),
      selected:
        found.ariaSelected === null && found.ariaChecked === null ? undefined : isSelected(found),
    },
    scrolled: !found && scroll !== undefined && scrollOn(options[0], scroll === "top"),
  };
}

export function surveyedOption(): Element | undefined {
  return found;
}

/** What a person clicks to open the box. */
export function choiceOpener(_params: undefined, node?: Node): Element {
  const box = node as Element;
  for (let each: Element | null = box; each; each = renderedParent(each)) {
    const { width, height } = each.getBoundingClientRect();
    if (
      width >= CLICKABLE_PX &&
      height >= CLICKABLE_PX / 2 &&
      getComputedStyle(each).opacity !== "0"
    )
      return each;
  }
  return box;
}
