/**
 * Runs in the page's own world, and gives it a function that calls the run's code. Like `values.ts`,
 * it uses no built-in that the page could have replaced.
 */
import { jsonText } from "./json-text.ts";
import { decode, encode } from "./values.ts";

/** Takes the place of the protocol's binding on the global object. */
export interface BindingEnd {
  settle(answer: { id: number; failed: boolean; value: unknown }, handles: unknown[]): void;
  remove(): void;
}

interface Waiter {
  resolve(value: unknown): void;
  reject(why: unknown): void;
}

/** Sets a global that `for…in` does not list, if the page has left the means. */
function setHidden(name: string, value: unknown): void {
  (globalThis as Record<string, unknown>)[name] = value;
  try {
    Object.defineProperty(globalThis, name, { enumerable: false });
  } catch {
    // It works as well in plain sight.
  }
}

/** A `hidden` function was passed as an argument, so the page has no use for its name. */
export function expose(name: string, binding: string, hidden: boolean): void {
  const globals = globalThis as Record<string, unknown>;
  const send = globals[binding];
  if (typeof send !== "function") return;
  const gone = (): Error => new Error(`${name} ended with the run that exposed it.`);
  const waiting = { __proto__: null } as unknown as Record<string, Waiter>;
  let lastId = 0;
  let removed = false;

  const exposed = async (...values: unknown[]): Promise<unknown> => {
    if (removed) throw gone();
    const id = ++lastId;
    send(jsonText({ id, args: encode(values) }));
    return await {
      // oxlint-disable-next-line unicorn/no-thenable -- Awaiting one needs no `Promise`.
      then: (resolve: Waiter["resolve"], reject: Waiter["reject"]) =>
        (waiting[id] = { resolve, reject }),
    };
  };
  const end: BindingEnd = {
    settle({ id, failed, value }, handles) {
      waiting[id]?.[failed ? "reject" : "resolve"](decode(value, handles));
      delete waiting[id];
    },
    remove() {
      removed = true;
      delete globals[binding];
      if (globals[name] === exposed) delete globals[name];
      for (const id in waiting) waiting[id]?.reject(gone());
    },
  };
  setHidden(binding, end);
  if (hidden) setHidden(name, exposed);
  else globals[name] = exposed;
}
