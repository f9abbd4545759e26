import type * as playwright from "playwright-core";
import type { RunEvents } from "../../protocol/run-messages.ts";
import { onEvent, send } from "../realm/link.ts";
import { disposer, type Disposer } from "./disposer.ts";
import { decode, encode, sourceOf } from "./evaluation.ts";
import { expose, exposed, type Binding } from "./exposed.ts";
import { readText } from "./files.ts";
import { allowOptions } from "./options.ts";
import type { Owner } from "./owner.ts";
import { frameById } from "./registry.ts";

type Injecting = Pick<playwright.Page, "addInitScript" | "exposeBinding" | "exposeFunction">;
export type InitScript = string | Function | { path?: string; content?: string };

async function scriptText(api: string, script: InitScript, arg: unknown): Promise<string> {
  if (typeof script === "function")
    return `${sourceOf(script).source}(${JSON.stringify(arg) ?? "undefined"})`;
  if (arg !== undefined) throw new Error(`${api}: Cannot evaluate a string with arguments`);
  if (typeof script === "string") return script;
  if (script.content !== undefined) return script.content;
  if (script.path !== undefined) return readText(api, script.path);
  throw new Error(`${api}: Either path or content property must be present`);
}

/** The scripts and functions that a page, or a context, puts into each of its documents. */
export class Injections implements Injecting {
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  async addInitScript(script: InitScript, arg?: unknown, options?: object): Promise<Disposer> {
    const { name, page } = this.#owner;
    const api = `${name}.addInitScript`;
    allowOptions(api, options, []);
    const source = `(() => {\n${await scriptText(api, script, arg)}\n})();`;
    const id = await send(api, "script.addInitScript", { page, source });
    return disposer(() => send(api, "script.removeInitScript", { id }));
  }

  async exposeBinding(name: string, binding: Function, options?: object): Promise<Disposer> {
    const api = `${this.#owner.name}.exposeBinding`;
    allowOptions(api, options, []);
    return expose(api, this.#owner.page, name, binding as Binding);
  }

  exposeFunction(name: string, callback: Function): Promise<Disposer> {
    const api = `${this.#owner.name}.exposeFunction`;
    return expose(api, this.#owner.page, name, (_source, ...args) => callback(...args));
  }
}

async function answer({ id, frame: frameId, args }: RunEvents["bindingCalled"]): Promise<unknown> {
  const frame = frameById(frameId);
  const source = { context: frame._page._context, page: frame._page, frame };
  return encode(await exposed.get(id)?.binding(source, ...(decode(args) as unknown[])));
}

export function answerBindingCalls(): void {
  onEvent("bindingCalled", (event) => {
    const settle = (failed: boolean, value: unknown): Promise<void> =>
      send("exposeBinding", "binding.settle", { call: event.call, failed, value });
    void answer(event).then(
      (value) => settle(false, value),
      (error: unknown) => settle(true, encode(error)),
    );
  });
}
