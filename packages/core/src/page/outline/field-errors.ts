/** Finds the message that says what is wrong with a field. Few pages tie the two together in their markup. */
import { classOf, hasWords, isShown, matches, tidy } from "./dom.ts";
import { isMasked } from "./masked.ts";

const FIELDS = "input:not([type=hidden]), select, textarea, [role=textbox], [role=combobox]";
const ERROR_CLASS = /error|invalid|danger/i;
/** How far above a field, and how far beside it, its message may be. */
const LEVELS = 4;
const SIBLINGS = 3;
const MAX_CHARS = 300;

function holdsField(element: Element): boolean {
  return matches(element, FIELDS) || element.querySelector(FIELDS) !== null;
}

function isRed(element: Element): boolean {
  const [red = 0, green = 0, blue = 0] = (
    getComputedStyle(element).color.match(/[\d.]+/g) ?? []
  ).map(Number);
  return red > 140 && red > 1.8 * green && red > 1.5 * blue;
}

function messageOf(element: Element | null | undefined): string | undefined {
  if (!(element instanceof HTMLElement) || !isShown(element)) return undefined;
  const text = tidy(element.innerText).trim();
  return hasWords(text) && text.length <= MAX_CHARS ? text : undefined;
}

function errorIn(box: Element): string | undefined {
  if (box.childElementCount > SIBLINGS * 2) return undefined;
  for (const each of [box, ...box.querySelectorAll("*")]) {
    if (!hasWords(each.textContent) || each.closest("label:not(.error), legend, a, button"))
      continue;
    const marked = ERROR_CLASS.test(classOf(each)) || each.getAttribute("role") === "alert";
    const message = marked || isRed(each) ? messageOf(each) : undefined;
    if (message) return message;
  }
  return undefined;
}

/** The elements on one side, up to the next field, and whether there is such a field. */
function beside(
  element: Element,
  side: "nextElementSibling" | "previousElementSibling",
): { boxes: Element[]; alone: boolean } {
  const boxes: Element[] = [];
  let each = element[side];
  for (; each && boxes.length < SIBLINGS && !holdsField(each); each = each[side]) boxes.push(each);
  return { boxes, alone: each === null };
}

function referenced(field: Element, attribute: string): Element[] {
  const root = field.getRootNode() as Document;
  const ids = field.getAttribute(attribute)?.split(/\s+/) ?? [];
  return ids.flatMap((id) => root.getElementById(id) ?? []);
}

function nearby(field: Element, invalid: boolean): string | undefined {
  let inner: Element | null = field;
  for (let level = 0; inner && level < LEVELS; level++, inner = inner.parentElement) {
    const [before, after] = [
      beside(inner, "previousElementSibling"),
      beside(inner, "nextElementSibling"),
    ];
    const alone = before.alone && after.alone;
    // Between two fields, a message may be either's.
    const boxes = alone
      ? [...after.boxes, ...before.boxes]
      : invalid || level === 0
        ? after.boxes
        : [];
    const found = boxes.map(errorIn).find(Boolean);
    if (found) return found;
    if (!alone || inner.parentElement?.localName === "form") break;
  }
  return undefined;
}

export function errorOf(field: Element, invalid: boolean): string | undefined {
  const described = referenced(field, "aria-describedby");
  const told = (invalid ? referenced(field, "aria-errormessage") : []).map(messageOf).find(Boolean);
  const found = told ?? described.map(errorIn).find(Boolean) ?? nearby(field, invalid);
  if (found || !invalid) return found;
  // The browser's own message may quote the value, which may be a password.
  const { validationMessage } = field as HTMLInputElement;
  const next = beside(field.closest("label") ?? field, "nextElementSibling").boxes.slice(0, 1);
  const plain = [...described, ...next.filter((box) => !matches(box, "label, a, button"))];
  return (
    plain.map(messageOf).find(Boolean) ?? ((!isMasked(field) && validationMessage) || undefined)
  );
}
