/**
 * Runs in the page's own world, with the console's `getEventListeners`, which sees no other world's
 * listeners. The two worlds talk through DOM events whose names only we know. Like
 * `../values.ts`, it uses no built-in of the language that the page could have replaced.
 */
import type { Gesture } from "../../protocol/outline.ts";

type ListenersOf = (target: EventTarget) => Record<string, unknown>;

const NEEDLESS: Record<string, unknown> = {
  __proto__: null,
  a: 1,
  button: 1,
  input: 1,
  select: 1,
  textarea: 1,
  option: 1,
  html: 1,
  body: 1,
  script: 1,
  style: 1,
};
/** `NodeFilter.SHOW_ELEMENT` */
const ELEMENTS = 1;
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

function isEmpty(listeners: Record<string, unknown>): boolean {
  for (const _ in listeners) return false;
  return true;
}

/** React keeps handlers in a property of the element, and adds no listener to it. */
function reactProps(element: Element): Record<string, unknown> | undefined {
  const own: Record<string, unknown> = { __proto__: null, ...(element as object) };
  // These are the names that start with "__reactProps$".
  for (const key in own)
    if (key > "__reactProps$" && key < "__reactProps%") return own[key] as Record<string, unknown>;
  return undefined;
}

/** Gives a listener that reports each element under the event's target. It passes over long lists. */
export function responder(token: string, listenersOf: ListenersOf, longList: number) {
  // MooTools has an `Event` of its own.
  const NativeEvent = document.createEvent("Event").constructor as typeof Event;
  const report = (element: Element): void => {
    const name = element.localName;
    if (NEEDLESS[name] && (name !== "a" || element.hasAttribute("href"))) return;
    const listeners = listenersOf(element);
    const props = reactProps(element);
    if (isFrameworkRoot(listeners) || (!props && isEmpty(listeners))) return;
    for (let at = 0; at < GESTURES.length; at++) {
      const { 0: type, 1: property, 2: gesture } = GESTURES[at] as [string, string, Gesture];
      if (listeners[type] || props?.[property])
        element.dispatchEvent(new NativeEvent(token + gesture, { composed: true }));
    }
  };
  return (event: Event): void => {
    const start = event.composedPath()[0] as Element;
    const waiting = [start];
    // A form's fields shadow its members by their names, and could lead a loop over them in a circle.
    const walker = document.createTreeWalker(start, ELEMENTS);
    for (let count = 1; count > 0;) {
      const node = waiting[--count] as Element;
      if (node.localName) report(node);
      if (node.shadowRoot) waiting[count++] = node.shadowRoot as ParentNode as Element;
      if (node !== start && node.childElementCount > longList) continue;
      walker.currentNode = node;
      for (let child = walker.firstChild(); child; child = walker.nextSibling())
        waiting[count++] = child as Element;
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
