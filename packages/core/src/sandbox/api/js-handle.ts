import type { HandleRef } from "../../protocol/run-messages.ts";
import { send } from "../realm/link.ts";
import {
  FunctionSource,
  evaluate,
  evaluateHandle,
  type PageFunction,
  type Subject,
} from "./evaluation.ts";
import { allowOptions } from "./options.ts";

export class JSHandle {
  readonly _id: number;
  readonly _frameId: string;
  readonly #preview: string;

  constructor({ id, frame, preview }: HandleRef) {
    this._id = id;
    this._frameId = frame;
    this.#preview = preview;
  }

  get #subject(): Subject {
    return { frame: this._frameId, handle: this };
  }

  async evaluate(pageFunction: PageFunction, arg?: unknown, options?: object): Promise<unknown> {
    allowOptions("jsHandle.evaluate", options, ["exposeFunctions"]);
    return evaluate("jsHandle.evaluate", this.#subject, pageFunction, arg, options);
  }

  async evaluateHandle(
    pageFunction: PageFunction,
    arg?: unknown,
    options?: object,
  ): Promise<JSHandle> {
    allowOptions("jsHandle.evaluateHandle", options, ["exposeFunctions"]);
    return evaluateHandle("jsHandle.evaluateHandle", this.#subject, pageFunction, arg, options);
  }

  jsonValue(): Promise<unknown> {
    return evaluate("jsHandle.jsonValue", this.#subject, new FunctionSource("value => value"));
  }

  getProperty(name: string): Promise<JSHandle> {
    return evaluateHandle(
      "jsHandle.getProperty",
      this.#subject,
      new FunctionSource("(value, name) => value[name]"),
      name,
    );
  }

  async getProperties(): Promise<Map<string, JSHandle>> {
    const properties = await send("jsHandle.getProperties", "handle.properties", {
      handle: this._id,
    });
    return new Map(properties.map(([name, ref]) => [name, toHandle(ref)]));
  }

  asElement(): ElementHandle | null {
    return this instanceof ElementHandle ? this : null;
  }

  dispose(): Promise<void> {
    return send("jsHandle.dispose", "handle.dispose", { handle: this._id });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose();
  }

  toString(): string {
    return this.#preview;
  }

  toJSON(): string {
    return this.#preview;
  }
}

/** Its methods are in `element-handle.ts`. */
export class ElementHandle extends JSHandle {}

export function toHandle(ref: HandleRef): JSHandle {
  return new (ref.isElement ? ElementHandle : JSHandle)(ref);
}
