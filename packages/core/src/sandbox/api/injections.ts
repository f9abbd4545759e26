import valuesScript from "embedded:script/page/main-world/values";
import type * as playwright from "playwright-core";
import type { RunEvents } from "../../protocol/run-messages.ts";
import { onEvent, send } from "../realm/link.ts";
import { disposer, type Disposer } from "./disposer.ts";
import { decode, encode, sourceOf } from "./evaluation.ts";
import { expose, exposeCallbacks, exposed, type Binding, type Callback } from "./exposed.ts";
import { readSource } from "./files.ts";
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
  if (script.path !== undefined) return readSource(api, "script", script.path);
  throw new Error(`${api}: Either path or content property must be present`);
}

/** Each function in `arg` is put in `callbacks`. */
function scriptWithCallbacks(
  script: InitScript,
  arg: unknown,
  callbacks: Map<string, Callback>,
): string {
  if (typeof script !== "function")
    throw new Error("Passing functions requires the init script to be a function");
  const encoded = JSON.stringify(encode(arg, [], callbacks));
  return `${sourceOf(script).source}(${valuesScript}.decode(${encoded}, []))`;
}

/** The scripts and functions that a page, or a context, puts into each of its documents. */
export class Injections implements Injecting {
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  async addInitScript(
    script: InitScript,
    arg?: unknown,
    options?: { exposeFunctions?: boolean },
  ): Promise<Disposer> {
    const { name, page, context } = this.#owner;
    const api = `${name}.addInitScript`;
    allowOptions(api, options, ["exposeFunctions"]);
    const callbacks = new Map<string, Callback>();
    const text = options?.exposeFunctions
      ? scriptWithCallbacks(script, arg, callbacks)
      : await scriptText(api, script, arg);
    const parts = await exposeCallbacks(api, this.#owner, callbacks);
    // A script that outlasted its functions could only fail.
    const endsWithRun = callbacks.size > 0;
    const id = await send(api, "script.addInitScript", {
      page,
      context,
      source: `(() => {\n${text}\n})();`,
      endsWithRun,
    });
    return disposer(async () => {
      await send(api, "script.removeInitScript", { id });
      await Promise.all(parts.map((part) => part.dispose()));
    });
  }

  async exposeBinding(name: string, binding: Function, options?: object): Promise<Disposer> {
    const api = `${this.#owner.name}.exposeBinding`;
    allowOptions(api, options, []);
    return expose(api, this.#owner, name, binding as Binding);
  }

  exposeFunction(name: string, callback: Function): Promise<Disposer> {
    const api = `${this.#owner.name}.exposeFunction`;
    return expose(api, this.#owner, name, (_source, ...args) => callback(...args));
  }
}

/** Settles the page's promise with `value`, in which a handle stands for its object. */
async function settle(call: number, failed: boolean, given: unknown): Promise<void> {
  const handles: number[] = [];
  const value = encode(given, handles);
  await send("exposeBinding", "binding.settle", { call, failed, value, handles });
}

async function answer({
  id,
  call,
  frame: frameId,
  args,
}: RunEvents["bindingCalled"]): Promise<void> {
  try {
    const frame = frameById(frameId);
    const source = { context: frame._page._context, page: frame._page, frame };
    await settle(
      call,
      false,
      await exposed.get(id)?.binding(source, ...(decode(args) as unknown[])),
    );
  } catch (error) {
    await settle(call, true, error);
  }
}

export function answerBindingCalls(): void {
  onEvent("bindingCalled", (event) => void answer(event));
}
