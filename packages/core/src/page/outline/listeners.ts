/** Elements that the page listens to for clicks. Only its own world can tell: see `listeners-main.ts`. */
let listened = new WeakSet<EventTarget>();
let stop: AbortController | undefined;

export function expectListeners(token: string): void {
  forgetListeners();
  stop = new AbortController();
  const hear = (event: Event): void => void listened.add(event.composedPath()[0] ?? window);
  window.addEventListener(token, hear, { capture: true, signal: stop.signal });
}

export function forgetListeners(): void {
  stop?.abort();
  listened = new WeakSet();
}

export function isListenedTo(element: Element): boolean {
  return listened.has(element);
}
