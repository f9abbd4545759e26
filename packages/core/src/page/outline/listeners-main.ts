const NEEDLESS = /^(a|button|input|select|textarea|option|html|body|script|style)$/;
const EVENTS = ["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup"];

/**
 * Runs in the page's own world, with the console's `getEventListeners`, which sees no other
 * world's listeners. Each element that listens for clicks gets an event that only we know by name.
 */
export function announce(
  token: string,
  listenersOf: (target: EventTarget) => Record<string, unknown>,
  root: ParentNode = document,
): void {
  for (const element of root.querySelectorAll("*")) {
    if (element.shadowRoot) announce(token, listenersOf, element.shadowRoot);
    const name = element.localName;
    if (NEEDLESS.test(name) && (name !== "a" || element.hasAttribute("href"))) continue;
    const listeners = listenersOf(element);
    if (EVENTS.some((type) => listeners[type]))
      element.dispatchEvent(new Event(token, { composed: true }));
  }
}
