import type * as playwright from "playwright-core";
import type { HandleRef } from "../../protocol/run-messages.ts";
import { send, type Limits } from "../realm/link.ts";
import { ElementActions } from "./element-actions.ts";
import { evaluate, type PageFunction } from "./evaluation.ts";
import type { KnownFrame } from "./registry.ts";
import { allowOptions } from "./options.ts";

export type SelectorWait = Limits & { strict?: boolean; state?: string };
type Wrap = (ref: HandleRef) => playwright.ElementHandle;
type Querying = Pick<playwright.Frame, "$" | "$$" | "$eval" | "$$eval" | "waitForSelector">;

/** The selector queries of a page, a frame, or the inside of an element handle. */
export class Queries implements Querying {
  readonly #frame: KnownFrame;
  readonly #owner: string;
  readonly #wrap: Wrap;
  readonly #handle: number | undefined;

  /** `wrap` is passed in because `ElementHandle` imports this file. */
  constructor(frame: KnownFrame, owner: string, wrap: Wrap, handle?: number) {
    this.#wrap = wrap;
    this.#frame = frame;
    this.#owner = owner;
    this.#handle = handle;
  }

  async $<Found = playwright.ElementHandle | null>(
    selector: string,
    options?: { strict?: boolean },
  ): Promise<Found> {
    allowOptions(`${this.#owner}.$`, options, ["strict"]);
    const target = this.#element(selector, options?.strict)._target;
    const ref = await send(`${this.#owner}.$`, "element.find", { target });
    return (ref && this.#wrap(ref)) as Found;
  }

  async $$<Found = playwright.ElementHandle>(selector: string): Promise<Found[]> {
    const refs = await send(`${this.#owner}.$$`, "element.findAll", {
      target: this.#element(selector)._target,
    });
    return refs.map(this.#wrap) as Found[];
  }

  $eval<Value>(selector: string, pageFunction: PageFunction, arg?: unknown): Promise<Value> {
    const on = { target: this.#element(selector)._target, mode: "one" } as const;
    return evaluate(`${this.#owner}.$eval`, { frame: this.#frame._id, on }, pageFunction, arg);
  }

  $$eval<Value>(selector: string, pageFunction: PageFunction, arg?: unknown): Promise<Value> {
    const on = { target: this.#element(selector)._target, mode: "all" } as const;
    return evaluate(`${this.#owner}.$$eval`, { frame: this.#frame._id, on }, pageFunction, arg);
  }

  async waitForSelector<Found = playwright.ElementHandle | null>(
    selector: string,
    { strict, ...options }: SelectorWait = {},
  ): Promise<Found> {
    const element = this.#element(selector, strict);
    const ref = await element._send(
      "waitForSelector",
      "element.waitFor",
      { wantHandle: true },
      options,
    );
    return (ref && this.#wrap(ref)) as Found;
  }

  #element(selector: string, strict?: boolean): ElementActions {
    if (typeof selector !== "string")
      throw new Error(`selector: expected string, got ${typeof selector}`);
    return new ElementActions(this.#frame, { selector, strict, handle: this.#handle }, this.#owner);
  }
}
