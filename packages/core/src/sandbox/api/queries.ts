import { send } from "../realm/link.ts";
import { ElementActions } from "./element-actions.ts";
import { evaluate, type PageFunction } from "./evaluation.ts";
import type { Frame } from "./frame.ts";
import { toHandle, type JSHandle } from "./js-handle.ts";
import { allowOptions, type Options } from "./options.ts";

export const QUERY_METHODS = ["$", "$$", "$eval", "$$eval", "waitForSelector"];

/** The selector queries of a page, a frame, or the inside of an element handle. */
export class Queries {
  readonly #frame: Frame;
  readonly #owner: string;
  readonly #handle: number | undefined;

  constructor(frame: Frame, owner: string, handle?: number) {
    this.#frame = frame;
    this.#owner = owner;
    this.#handle = handle;
  }

  async $(selector: string, options?: { strict?: boolean }): Promise<JSHandle | null> {
    allowOptions(`${this.#owner}.$`, options, ["strict"]);
    const target = this.#element(selector, options?.strict)._target;
    const ref = await send(`${this.#owner}.$`, "element.find", { target });
    return ref && toHandle(ref);
  }

  async $$(selector: string): Promise<JSHandle[]> {
    const refs = await send(`${this.#owner}.$$`, "element.findAll", {
      target: this.#element(selector)._target,
    });
    return refs.map(toHandle);
  }

  $eval(selector: string, pageFunction: PageFunction, arg?: unknown): Promise<unknown> {
    const on = { target: this.#element(selector)._target, mode: "one" } as const;
    return evaluate(`${this.#owner}.$eval`, { frame: this.#frame._id, on }, pageFunction, arg);
  }

  $$eval(selector: string, pageFunction: PageFunction, arg?: unknown): Promise<unknown> {
    const on = { target: this.#element(selector)._target, mode: "all" } as const;
    return evaluate(`${this.#owner}.$$eval`, { frame: this.#frame._id, on }, pageFunction, arg);
  }

  async waitForSelector(
    selector: string,
    { strict, ...options }: Options = {},
  ): Promise<JSHandle | null> {
    const element = this.#element(selector, strict as boolean | undefined);
    const ref = await element._send(
      "waitForSelector",
      "element.waitFor",
      { wantHandle: true },
      options,
    );
    return ref && toHandle(ref);
  }

  #element(selector: string, strict?: boolean): ElementActions {
    if (typeof selector !== "string")
      throw new Error(`selector: expected string, got ${typeof selector}`);
    return new ElementActions(this.#frame, { selector, strict, handle: this.#handle }, this.#owner);
  }
}
