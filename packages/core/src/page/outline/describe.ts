import {
  getAriaChecked,
  getAriaDisabled,
  getAriaExpanded,
  getAriaRole,
  getElementAccessibleNameText,
} from "embedded:playwright-injected";
import { PARTIAL } from "../../protocol/editors.ts";
import type { Item } from "../../protocol/outline.ts";
import { drawnText, inputOf, isCodeEditor } from "../editors/code-editors.ts";
import { drawsPart, editableText } from "../editors/editable-text.ts";
import { shadowOf } from "../find/shadow-roots.ts";
import { isSlider, rangeOf } from "../input/sliders.ts";
import { covers, isFileInput, isToggle, matches, tidy } from "./dom.ts";
import { errorOf } from "./field-errors.ts";
import { hintOf } from "./hints.ts";
import { isMasked } from "./masked.ts";

/** An item, while the page script still knows its element. */
export interface Found extends Item {
  element?: Element;
}

const MASK = "••••••••";
const TAGS_WITH_ROLES = new Set(
  "a article aside button details dialog fieldset footer form h1 h2 h3 h4 h5 h6 header img input li main menu meter nav ol progress search section select table textarea tr ul".split(
    " ",
  ),
);
const ROLES_BY_TAG: Record<string, string> = {
  summary: "button",
  iframe: "iframe",
  frame: "iframe",
  canvas: "canvas",
  video: "video",
  audio: "audio",
};
const TYPES_WORTH_NAMING = /^(password|file|color|date|datetime-local|month|time|week)$/;
const POPUPS = /^(menu|listbox|tree|grid|dialog)$/;
const TAKES_ERRORS = /^(textbox|searchbox|combobox|listbox|spinbutton|checkbox|radio)$/;

export function isEditor(element: Element): boolean {
  if (isCodeEditor(element)) return true;
  if (!element.hasAttribute("contenteditable") && element !== document.body) return false;
  return (element as HTMLElement).isContentEditable && !element.parentElement?.isContentEditable;
}

/** The browser shows such a PDF in a frame. */
function holdsPdf(element: Element): boolean {
  const address = element.getAttribute("src") ?? element.getAttribute("data") ?? "";
  return element.getAttribute("type") === "application/pdf" || /\.pdf(?:[?#]|$)/i.test(address);
}

/** `marked` is false if the element is known to have no attribute that could give it a role. */
export function roleOf(element: Element, marked = true): string {
  const tag = element.localName;
  if (tag === "iframe" || ((tag === "embed" || tag === "object") && holdsPdf(element)))
    return "iframe";
  const hasRole = TAGS_WITH_ROLES.has(tag) || (marked && element.hasAttribute("role"));
  const role = hasRole ? getAriaRole(element) : "";
  if (marked && isEditor(element))
    return role === "combobox" || role === "searchbox" ? role : "textbox";
  if (role && !/^(none|presentation|generic)$/.test(role)) return role;
  if (tag === "input") return "textbox";
  return Object.hasOwn(ROLES_BY_TAG, tag) ? (ROLES_BY_TAG[tag] ?? "") : "";
}

export function hasOwnLabel(element: Element): boolean {
  return element.hasAttribute("aria-label") || element.hasAttribute("aria-labelledby");
}

/** The accessible name takes in the values of fields inside a label, passwords included. */
function withoutMaskedValues(element: Element, name: string): string {
  const root = element.getRootNode() as Document;
  const ids = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
  const labels = (element as HTMLInputElement).labels ?? [];
  let safe = name;
  for (const source of [
    element,
    ...Array.from(labels),
    ...ids.map((id) => root.getElementById(id)),
  ]) {
    for (const field of source ? [source, ...source.querySelectorAll("input, textarea")] : []) {
      const { value } = field as HTMLInputElement;
      if (typeof value !== "string" || !value.trim() || (field === element && ids.length === 0))
        continue;
      if (isMasked(field)) safe = safe.replaceAll(tidy(value).trim(), MASK);
    }
  }
  return safe;
}

export function nameOf(element: Element): string {
  // What a modal or a styled checkbox hides from a screen reader still has a name.
  const name =
    getElementAccessibleNameText(element, false) ||
    (element.closest("[aria-hidden=true]") || !element.checkVisibility({ visibilityProperty: true })
      ? getElementAccessibleNameText(element, true)
      : "");
  return name && withoutMaskedValues(element, tidy(name).trim());
}

function isOn(element: Element, attribute: string): boolean {
  const value = element.getAttribute(attribute);
  return value !== null && value !== "false" && value !== "";
}

function isInvalid(element: Element): boolean {
  // An empty required field is not wrong until the user has had a go at it.
  const { validity, value } = element as HTMLInputElement;
  const wrong =
    validity?.valid === false && (!validity.valueMissing || matches(element, ":user-invalid"));
  return isOn(element, "aria-invalid") || (wrong && value !== undefined);
}

/** Most controls of a long page are links that have nothing but the focus to tell. */
function isPlainLink(element: Element): boolean {
  return (
    element.localName === "a" &&
    !element.getAttributeNames().some((name) => name.startsWith("aria-"))
  );
}

function hasFocus(element: Element): boolean {
  return (
    element !== document.body && matches(element, ":focus") && !shadowOf(element)?.activeElement
  );
}

export function statesOf(element: Element, role: string): string[] | undefined {
  if (role === "link" && isPlainLink(element)) return hasFocus(element) ? ["focused"] : undefined;
  const states: string[] = [];
  const input = element as HTMLInputElement;
  if (element instanceof HTMLInputElement && TYPES_WORTH_NAMING.test(input.type))
    states.push(input.type);
  if (element instanceof HTMLTextAreaElement) states.push("multiline");
  if (isSlider(element)) states.push(...rangeOf(element));
  if (isToggle(element) || element.hasAttribute("aria-checked")) {
    // Pages put these attributes on roles that do not allow them, as on a cell.
    const checked = String(getAriaChecked(element) || element.getAttribute("aria-checked"));
    if (checked === "mixed" || checked === "true")
      states.push(checked === "true" ? "checked" : checked);
  }
  if (isOn(element, "aria-pressed")) states.push("pressed");
  if (isOn(element, "aria-selected")) states.push("selected");
  if (isOn(element, "aria-current")) states.push("current");
  if (isOn(element, "aria-haspopup") && role !== "combobox")
    states.push(`opens ${POPUPS.exec(element.getAttribute("aria-haspopup") ?? "")?.[0] ?? "menu"}`);
  const expanded =
    element.localName === "summary"
      ? element.parentElement?.hasAttribute("open")
      : element.hasAttribute("aria-expanded")
        ? (getAriaExpanded(element) ?? isOn(element, "aria-expanded"))
        : undefined;
  if (expanded !== undefined) states.push(expanded ? "expanded" : "collapsed");
  const sort = element.getAttribute("aria-sort");
  if (sort === "ascending" || sort === "descending") states.push(sort);
  if (role === "link" ? isOn(element, "aria-disabled") : getAriaDisabled(element))
    states.push("disabled");
  if (input.readOnly === true || isOn(element, "aria-readonly")) states.push("readonly");
  if (input.required === true || isOn(element, "aria-required")) states.push("required");
  if (input.multiple === true) states.push("multiple");
  if (isInvalid(element)) states.push("invalid");
  if (hasFocus(element)) states.push("focused");
  return states.length > 0 ? states : undefined;
}

function valueOf(element: Element): string {
  if (element instanceof HTMLSelectElement)
    return Array.from(element.selectedOptions, ({ label }) => tidy(label)).join(", ");
  if (isFileInput(element)) return Array.from(element.files ?? [], ({ name }) => name).join(", ");
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement)
    return element.hasAttribute("value") ? `${element.value} of ${element.max}` : "";
  let value = element.getAttribute("aria-valuetext") ?? element.getAttribute("aria-valuenow") ?? "";
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    if (/^(checkbox|radio|button|submit|reset|image)$/.test(element.type)) return "";
    value = element.value;
  } else if (isEditor(element)) value = editableText(element);
  return value && isMasked(element) ? MASK : value;
}

/** The worker asks the editor's library for the whole text, and then drops the mark. */
function describeCodeEditor(element: Element): Found {
  const input = inputOf(element);
  // Ace's name for its field tells where the caret is.
  const name = nameOf(input).replace(/,? ?Cursor at row \d+$/, "");
  const states = (statesOf(input, "textbox") ?? []).filter(
    (state) => !/required|multiline/.test(state),
  );
  const item: Found = {
    kind: "control",
    role: "textbox",
    element,
    name,
    hint: name ? undefined : "code",
  };
  if (isMasked(input)) return { ...item, states, value: MASK };
  return { ...item, states: [...states, PARTIAL], value: drawnText(element) };
}

/** A control whose content is its value. */
export function describeField(element: Element, role: string): Found {
  if (isCodeEditor(element)) return describeCodeEditor(element);
  const name = nameOf(element);
  const value = valueOf(element);
  const item: Found = { kind: "control", role, element, name, states: statesOf(element, role) };
  if (value) item.value = value;
  if (value !== MASK && isEditor(element) && drawsPart(element))
    item.states = [...(item.states ?? []), PARTIAL];
  const placeholder =
    element.getAttribute("placeholder") ?? element.getAttribute("aria-placeholder");
  if (!value && placeholder && !covers(name, placeholder)) item.placeholder = placeholder;
  if (!name && !placeholder) item.hint = hintOf(element);
  if (TAKES_ERRORS.test(role))
    item.error = errorOf(element, item.states?.includes("invalid") === true);
  if (element instanceof HTMLSelectElement) {
    const offered = [...element.options].filter((option) => !option.hidden && option.label.trim());
    item.options = offered.map(({ label }) => tidy(label).trim());
  }
  return item;
}
