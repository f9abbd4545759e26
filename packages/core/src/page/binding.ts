/** Runs in the page's own world, and gives it a function that calls the run's code. */
import { parseEvaluationResultValue, serializeAsCallArgument } from "embedded:playwright-utility";

/** Takes the place of the protocol's binding on the global object. */
export interface BindingEnd {
  settle(id: number, failed: boolean, value: unknown): void;
  remove(): void;
}

export function expose(name: string, binding: string): void {
  const send: unknown = Reflect.get(globalThis, binding);
  if (typeof send !== "function") return;
  const { stringify } = JSON;
  const gone = (): Error => new Error(`${name} ended with the run that exposed it.`);
  const waiting = new Map<number, { resolve(value: unknown): void; reject(why: unknown): void }>();
  let lastId = 0;
  let removed = false;

  const exposed = (...values: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      if (removed) throw gone();
      const args = serializeAsCallArgument(values, (each) => ({ fallThrough: each }));
      waiting.set(++lastId, { resolve, reject });
      send(stringify({ id: lastId, args }));
    });
  const end: BindingEnd = {
    settle(id, failed, value) {
      waiting.get(id)?.[failed ? "reject" : "resolve"](parseEvaluationResultValue(value));
      waiting.delete(id);
    },
    remove() {
      removed = true;
      Reflect.deleteProperty(globalThis, binding);
      if (Reflect.get(globalThis, name) === exposed) Reflect.deleteProperty(globalThis, name);
      for (const call of waiting.values()) call.reject(gone());
    },
  };
  Object.defineProperty(globalThis, binding, { value: end, enumerable: false });
  Reflect.set(globalThis, name, exposed);
}
