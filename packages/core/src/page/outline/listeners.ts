/** What the page listens for on its elements. Only its own world can tell: see `listeners-main.ts`. */
import type { Gesture } from "../../protocol/outline.ts";

const heard: Record<Gesture, Set<EventTarget>> = {
  click: new Set(),
  hover: new Set(),
  drop: new Set(),
};
let token = "";
/** The roots that are listened to, until the reading ends. */
const roots = new Set<Node>();
/** Outside a closed root, an answer from inside it seems to come from its host. */
let asked: Node | undefined;
let stop = new AbortController();

export function beginListeners(name: string): void {
  token = name;
  stop = new AbortController();
  askAboutListeners(document);
}

/** Learns of all under a node, but for long lists and closed shadow roots, which are asked about apart. */
export function askAboutListeners(node: Node): void {
  const root = (asked = node.getRootNode());
  for (const [gesture, targets] of roots.has(root) ? [] : Object.entries(heard)) {
    root.addEventListener(
      token + gesture,
      (event) => root === asked && targets.add(event.composedPath()[0] ?? root),
      {
        capture: true,
        signal: stop.signal,
      },
    );
  }
  roots.add(root);
  const isClosed = root instanceof ShadowRoot && root.mode === "closed";
  node.dispatchEvent(new Event(token, { composed: !isClosed }));
}

export function endListeners(): void {
  stop.abort();
  roots.clear();
  window.dispatchEvent(new Event(`${token}done`));
  for (const targets of Object.values(heard)) targets.clear();
}

export function listensFor(gesture: Gesture, element: Element): boolean {
  return heard[gesture].has(element);
}
