/** A native list or calendar keeps the key that closes it to itself, and is gone before anyone can ask. */
import { WATCH_EVENTS } from "../../../protocol/page-watch.ts";
import { onCancelable } from "./natives.ts";

let wasOpen = false;

export function lookForPicker(): void {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const canOpen = focused?.localName === "select" || focused?.localName === "input";
  // A colour picker does not count as open in time.
  wasOpen = canOpen && focused?.matches(":open, [type=color]") === true;
}

function answer(question: Event): void {
  if (wasOpen) question.preventDefault();
}

export function answerForPickers(): void {
  onCancelable(window, WATCH_EVENTS.picker, answer);
}
