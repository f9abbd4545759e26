/** The browser's own functions, taken before the page can replace them, and the means to wrap one. */
import { WATCH_BINDING, WATCH_EVENTS, type Signal } from "../../../protocol/page-watch.ts";

export type Callable = (...args: unknown[]) => unknown;

export const { apply, construct, get, getOwnPropertyDescriptor, set } = Reflect;
export const Wrapper = Proxy;
// oxlint-disable-next-line typescript/unbound-method -- They are applied to targets.
const { addEventListener, dispatchEvent } = EventTarget.prototype;
// oxlint-disable-next-line typescript/unbound-method -- It is applied to promises.
const { then } = Promise.prototype;
export const now = performance.now.bind(performance);

const binding = get(window, WATCH_BINDING) as ((payload: string) => void) | undefined;
Reflect.deleteProperty(window, WATCH_BINDING);

export function signal(name: Signal, detail = ""): void {
  binding?.(`${name} ${detail}`);
}

/** Ahead of the page's own listeners. Adding the same one again does nothing. */
export function on(target: unknown, type: string, listener: (event: Event) => void): void {
  apply(addEventListener, target, [type, listener, { capture: true, passive: true }]);
}

/** Like `on`, for a listener that cancels its event. */
export function onCancelable(
  target: unknown,
  type: string,
  listener: (event: Event) => void,
  capture = true,
): void {
  apply(addEventListener, target, [type, listener, capture]);
}

export function isWatched(): boolean {
  // A page's script may have declared its own `Event`.
  const probe = document.createEvent("Event");
  probe.initEvent(WATCH_EVENTS.probe, false, true);
  return !apply(dispatchEvent, window, [probe]);
}

/** Gives a promise that ends as this one does, after `ended`. A rejection still counts as unhandled. */
export function after(promise: unknown, ended: (outcome: unknown) => void): unknown {
  const passOn = (value: unknown): unknown => (ended(value), value);
  const rethrow = (error: unknown): never => {
    throw passOn(error);
  };
  try {
    return apply(then, promise, [passOn, rethrow]);
  } catch {
    // A library that came before us gives something else than a promise.
    return passOn(promise);
  }
}

export function prototypeOf(name: string): object | undefined {
  return (get(window, name) as { prototype?: object } | undefined)?.prototype;
}

/** Puts `around` in the place of a method, if there is one. A proxy keeps its name and its length. */
export function wrap(
  holder: object | undefined,
  name: string,
  around: (call: () => unknown, args: unknown[], self: unknown) => unknown,
): void {
  const original: unknown = holder && get(holder, name);
  if (!holder || typeof original !== "function") return;
  const handler = {
    __proto__: null,
    apply: (target: Callable, self: unknown, args: unknown[]) =>
      around(() => apply(target, self, args), args, self),
  };
  set(holder, name, new Wrapper(original, handler));
}

export function each<T>(list: ArrayLike<T>, visit: (item: T) => void): void {
  for (let index = 0; index < list.length; index++) visit(list[index] as T);
}

/** Calls `use` once the parser has made the head, which is before the page's first script. */
export function withHead(use: (head: HTMLElement) => void): void {
  if (document.head) return use(document.head);
  const observer = new MutationObserver(() => {
    if (document.head || document.readyState !== "loading") observer.disconnect();
    if (document.head) use(document.head);
  });
  observer.observe(document, { childList: true, subtree: true });
}
