import type { Point } from "../../protocol/geometry.ts";
import { WATCH_EVENTS } from "../../protocol/page-watch.ts";

function ask(question: string): boolean {
  return !window.dispatchEvent(new Event(question, { cancelable: true }));
}

/** Whether input could have gone to this document without our listeners there hearing of it. */
export function isBlindSpot(at?: Point): boolean {
  const isOutside = at && (at.x < 0 || at.y < 0 || at.x >= innerWidth || at.y >= innerHeight);
  if (isOutside && window === top) return true;
  if (!ask(WATCH_EVENTS.probe))
    return document.hasFocus() || document.querySelector(":hover") !== null;
  if (ask(WATCH_EVENTS.picker)) return true;
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  if (!focused) return false;
  // A list, a calendar and a plug-in take their own input, and an edit context takes text with no event.
  const isWindow = focused.matches("select:open, input:open, embed, object");
  return isWindow || Boolean(Reflect.get(focused, "editContext"));
}
