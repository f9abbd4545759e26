/** What the page listens for on its elements. Only its own world can tell: see `listeners-main.ts`. */
import type { Gesture } from "../../protocol/outline.ts";

const heard: Record<Gesture, Set<EventTarget>> = {
  click: new Set(),
  hover: new Set(),
  drop: new Set(),
};
let token = "";

export function beginListeners(name: string): void {
  token = name;
  askAboutListeners(document);
}

/** Learns of all under a node, but for long lists and closed shadow roots, which are asked about apart. */
export function askAboutListeners(node: Node): void {
  const stop = new AbortController();
  const root = node.getRootNode();
  for (const [gesture, targets] of Object.entries(heard)) {
    root.addEventListener(
      token + gesture,
      (event) => targets.add(event.composedPath()[0] ?? root),
      {
        capture: true,
        signal: stop.signal,
      },
    );
  }
  const isClosed = root instanceof ShadowRoot && root.mode === "closed";
  node.dispatchEvent(new Event(token, { composed: !isClosed }));
  stop.abort();
}

export function endListeners(): void {
  window.dispatchEvent(new Event(`${token}done`));
  for (const targets of Object.values(heard)) targets.clear();
}

export function listensFor(gesture: Gesture, element: Element): boolean {
  return heard[gesture].has(element);
}
