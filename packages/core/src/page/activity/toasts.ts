/** Finds messages that float over the page and have no ARIA role. */
import { matches } from "../outline/dom.ts";

/** A page that changes more than this between two looks is being drawn, and only its last changes are looked at. */
const MAX_CHANGED = 60;
const WRAPPERS = 3;
const TOAST_CHARS = 300;
const TOAST_PX = 200;
const TOAST_CLASS = /toast|snack|notif|flash|growl/i;
const OTHER_ROLES =
  "dialog, header, nav, [role]:not([role=presentation], [role=region]), [aria-live], [class*=tooltip i]";
const UNDER_WAY = /^(loading|saving|please wait)\b|(…|\.\.\.)$/i;

const changed = new Set<Node>();
const toasts = new Set<Element>();

/** Reads no style, since this runs for every change of the page. */
export function noteChanges(records: MutationRecord[]): void {
  for (const { target, addedNodes } of records.slice(-MAX_CHANGED)) {
    if (changed.size >= MAX_CHANGED) changed.delete(changed.values().next().value as Node);
    const added = addedNodes.length === 1 ? addedNodes[0] : undefined;
    changed.add(added ?? target);
  }
}

function floats(element: Element): boolean {
  let box: Element | null = element;
  for (let level = 0; box && box !== document.body && level <= WRAPPERS; level++) {
    if (matches(box, OTHER_ROLES) || box.querySelector("input, select, textarea, nav"))
      return false;
    const { position } = getComputedStyle(box);
    const isNamed = TOAST_CLASS.test(`${box.id} ${box.getAttribute("class")}`);
    if (position === "fixed" || (isNamed && position === "absolute"))
      return (
        isNamed ||
        (box.clientHeight <= TOAST_PX && box.querySelectorAll("a, button, li").length <= 2)
      );
    box = box.parentElement;
  }
  return false;
}

/** Those that have come up or changed, and are still in the document. */
export function currentToasts(): Element[] {
  for (const node of changed) {
    const element = node instanceof Element ? node : node.parentElement;
    if (!element?.isConnected || element.childElementCount > 5) continue;
    const text = element.textContent.trim();
    const isMessage = text.length <= TOAST_CHARS && /\p{L}{2}/u.test(text) && !UNDER_WAY.test(text);
    if (isMessage && ![...toasts].some((toast) => toast.contains(element)) && floats(element))
      toasts.add(element);
  }
  changed.clear();
  for (const toast of toasts)
    if (!toast.isConnected || UNDER_WAY.test(toast.textContent.trim())) toasts.delete(toast);
  return [...toasts];
}
