import { InjectedScript } from "embedded:playwright-injected";
import { speedUpLabels } from "./labels.ts";
// Playwright keeps the timer functions that it finds, and its timers are ours.
import "../activity/scheduling.ts";

speedUpLabels();

export const injected = new InjectedScript(window, {
  sdkLanguage: "javascript",
  browserName: "chromium",
  testIdAttributeName: "data-testid",
  stableRafCount: 1,
  isUtilityWorld: true,
  customEngines: [],
});

/** Listens before the page's own handlers, and again after `document.open()` drops all listeners. */
export function listen(type: string, listener: (event: Event) => void): void {
  const add = (): void => window.addEventListener(type, listener, { capture: true, passive: true });
  add();
  injected.onGlobalListenersRemoved.add(add);
}

/** The parent in the tree as it is rendered, through slots and shadow roots. */
export function renderedParent(element: Element): Element | null {
  const { parentNode } = element;
  return (
    element.assignedSlot ??
    (parentNode instanceof ShadowRoot ? parentNode.host : element.parentElement)
  );
}
