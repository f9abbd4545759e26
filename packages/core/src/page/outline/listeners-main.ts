/**
 * Runs in the page's own world, with the console's `getEventListeners`, which sees no other world's
 * listeners. The two worlds talk through DOM events whose names only we know.
 */
import type { Gesture } from "../../protocol/outline.ts";

type ListenersOf = (target: EventTarget) => Record<string, unknown>;

const NEEDLESS = /^(a|button|input|select|textarea|option|html|body|script|style)$/;
/** Each event, by its name in the DOM and as a React property. */
const GESTURES: [string, string, Gesture][] = [
  ["click", "onClick", "click"],
  ["dblclick", "onDoubleClick", "click"],
  ["contextmenu", "onContextMenu", "click"],
  ["mousedown", "onMouseDown", "click"],
  ["mouseup", "onMouseUp", "click"],
  ["pointerdown", "onPointerDown", "click"],
  ["pointerup", "onPointerUp", "click"],
  ["mouseenter", "onMouseEnter", "hover"],
  ["mouseover", "onMouseOver", "hover"],
  ["pointerenter", "onPointerEnter", "hover"],
  ["drop", "onDrop", "drop"],
  ["dragover", "onDragOver", "drop"],
];

/** A framework listens for everything at its root, which says nothing about the root. */
function isFrameworkRoot(listeners: Record<string, unknown>): boolean {
  return Boolean(listeners["animationiteration"] && listeners["compositionupdate"]);
}

/** React keeps handlers in a property of the element, and adds no listener to it. */
function reactProps(element: Element): Record<string, unknown> | undefined {
  const key = Object.keys(element).find((name) => name.startsWith("__reactProps$"));
  return key ? (element as unknown as Record<string, Record<string, unknown>>)[key] : undefined;
}

/** Gives a listener that reports each element under the event's target. It passes over long lists. */
export function responder(token: string, listenersOf: ListenersOf, longList: number) {
  const report = (element: Element): void => {
    const name = element.localName;
    if (NEEDLESS.test(name) && (name !== "a" || element.hasAttribute("href"))) return;
    const listeners = listenersOf(element);
    const props = reactProps(element);
    if ((!props && Object.keys(listeners).length === 0) || isFrameworkRoot(listeners)) return;
    for (const [type, property, gesture] of GESTURES) {
      if (listeners[type] || props?.[property])
        element.dispatchEvent(new Event(token + gesture, { composed: true }));
    }
  };
  return (event: Event): void => {
    const start = event.composedPath()[0] as Element;
    const waiting = [start];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (node.localName) report(node);
      if (node.shadowRoot) waiting.push(node.shadowRoot as ParentNode as Element);
      if (node !== start && node.childElementCount > longList) continue;
      // A form's fields shadow its members by their names, and could lead this loop in a circle.
      const isForm = node.localName === "form";
      let child = isForm
        ? Reflect.get(Element.prototype, "firstElementChild", node)
        : node.firstElementChild;
      for (; child; child = Reflect.get(Element.prototype, "nextElementSibling", child))
        waiting.push(child);
    }
  };
}

/** Answers until the reading is done. */
export function serve(token: string, listenersOf: ListenersOf, longList: number): void {
  const respond = responder(token, listenersOf, longList);
  window.addEventListener(token, respond, true);
  window.addEventListener(`${token}done`, () => window.removeEventListener(token, respond, true), {
    once: true,
  });
}
