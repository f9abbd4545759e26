import { byId } from "./dom.ts";

export function focusPage(): void {
  byId("keys").focus({ preventScroll: true });
}

function isUsable(element: Element): boolean {
  return element.checkVisibility() && !element.matches(":disabled");
}

/** Never a button, where a second Enter would do what nobody meant. */
function refuge(): HTMLElement | undefined {
  return ["question", "keys", "record", "phase"].map((id) => byId(id)).find(isUsable);
}

/** Runs `render`, and moves the focus on if that has taken away what had it. */
export function keepingFocus(render: () => void): void {
  const had = document.activeElement;
  render();
  // Somebody who writes in the app's own page must be left there.
  if (!had || !document.hasFocus()) return;
  const adrift = had === document.body || had.matches("#record, #phase");
  const asks = isUsable(byId("question")) || isUsable(byId("keys"));
  const moved = document.activeElement !== had && document.activeElement !== document.body;
  if (!moved && (adrift ? asks : !isUsable(had))) refuge()?.focus({ preventScroll: true });
}
