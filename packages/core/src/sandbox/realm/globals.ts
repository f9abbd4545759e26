// oxlint-disable-next-line unicorn/prefer-node-protocol -- This is the package, not Node's module.
import { Buffer } from "buffer/index.js";
import { mendBase64 } from "./buffer-base64.ts";

export { Buffer };

export const NO_MODULES =
  "is not available: the code runs in a sandbox with no modules or files. page, context, browser, expect and Buffer are already defined.";

const NO_NETWORK =
  "is not available here. Use page.request.get(url), or call it inside page.evaluate().";

/** A thread's own ways out. The page's policy blocks them too, but only this says what to use instead. */
const NETWORK = [
  "fetch",
  "XMLHttpRequest",
  "WebSocket",
  "WebSocketStream",
  "WebTransport",
  "EventSource",
];
/** Node has none of these, and code that uses one meant the page's. */
const REMOVED = [
  "importScripts",
  "Worker",
  "BroadcastChannel",
  "indexedDB",
  "caches",
  "location",
  "close",
  "postMessage",
];

function remove(name: string): void {
  for (let holder: object | null = globalThis; holder; holder = Reflect.getPrototypeOf(holder)) {
    Reflect.deleteProperty(holder, name);
  }
}

export function define(globals: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(globals)) {
    remove(name);
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
}

function refusal(message: string): () => never {
  return function refuse(): never {
    throw new Error(message);
  };
}

export function prepareGlobals(): void {
  mendBase64(Buffer);
  for (const name of REMOVED) remove(name);
  define({
    ...Object.fromEntries(NETWORK.map((name) => [name, refusal(`${name} ${NO_NETWORK}`)])),
    require: refusal(`require ${NO_MODULES}`),
    Buffer,
    global: globalThis,
    setImmediate: (task: () => void) => setTimeout(task),
  });
  // A blank page is not a secure context, which is all that this one lacks.
  Reflect.set(crypto, "randomUUID", () =>
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replaceAll("x", () =>
      ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16),
    ),
  );
  Reflect.set(Error, "stackTraceLimit", 30);
}
