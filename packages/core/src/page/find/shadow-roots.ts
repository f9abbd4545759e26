/** Closed shadow roots. No script can open one, so the worker finds them over the protocol. */

const closed = new WeakMap<Element, ShadowRoot>();
const watchers: ((root: ShadowRoot) => void)[] = [];

/** An element's shadow root: an open one, or a closed one that a snapshot has found. */
export function shadowOf(element: Element): ShadowRoot | null {
  return element.shadowRoot ?? closed.get(element) ?? null;
}

export function addClosedRoot(root: ShadowRoot): void {
  if (closed.has(root.host)) return;
  closed.set(root.host, root);
  for (const watcher of watchers) watcher(root);
}

/** A listener outside a closed root never learns where in it an event went. */
export function onClosedRoot(watcher: (root: ShadowRoot) => void): void {
  watchers.push(watcher);
}
