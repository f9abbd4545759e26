import type * as playwright from "playwright-core";
import { send } from "../realm/link.ts";
import {
  evaluate,
  evaluateHandle,
  mainWorld,
  scriptOf,
  type PageFunction,
  type Subject,
} from "./evaluation.ts";
import { readSource } from "./files.ts";
import type { KnownFrame } from "./registry.ts";
import { ElementHandle, toHandle } from "./handles.ts";
import { allowOptions, split, type Options } from "./options.ts";

type Scripting = Pick<
  playwright.Frame,
  "evaluate" | "evaluateHandle" | "waitForFunction" | "addScriptTag" | "addStyleTag"
>;

function checkOneArgument(api: string, options: unknown): void {
  if (options !== undefined && (typeof options !== "object" || Array.isArray(options))) {
    throw new Error(
      "Too many arguments. If you need to pass more than 1 argument to the function wrap them in an object.",
    );
  }
  allowOptions(api, options, ["exposeFunctions"]);
}

/** Runs the code's functions and scripts in a frame. */
export class FrameScripts implements Scripting {
  readonly #frame: KnownFrame;
  /** `page` or `frame`. */
  readonly #owner: string;
  readonly #subject: Subject;

  constructor(frame: KnownFrame, owner: string) {
    this.#frame = frame;
    this.#owner = owner;
    this.#subject = { frame: frame._id };
  }

  async evaluate<Value>(
    pageFunction: PageFunction,
    arg?: unknown,
    options?: object,
  ): Promise<Value> {
    const api = `${this.#owner}.evaluate`;
    checkOneArgument(api, options);
    return evaluate(api, this.#subject, pageFunction, arg, options);
  }

  async evaluateHandle<Handle>(
    pageFunction: PageFunction,
    arg?: unknown,
    options?: object,
  ): Promise<Handle> {
    const api = `${this.#owner}.evaluateHandle`;
    checkOneArgument(api, options);
    return toHandle(await evaluateHandle(api, this.#subject, pageFunction, arg, options)) as Handle;
  }

  async waitForFunction<Handle>(
    pageFunction: PageFunction,
    arg?: unknown,
    given?: object,
  ): Promise<Handle> {
    const api = `${this.#owner}.waitForFunction`;
    allowOptions(api, given, ["polling", "timeout", "signal"]);
    const { limits, options } = split(given as Options, this.#frame._page._timeout);
    const script = { ...scriptOf(this.#subject, pageFunction, arg), polling: options["polling"] };
    return toHandle(await send(api, "script.waitForFunction", script, limits)) as Handle;
  }

  addScriptTag(options?: Options): Promise<ElementHandle> {
    return this.#addTag(`${this.#owner}.addScriptTag`, "script", options);
  }

  addStyleTag(options?: Options): Promise<ElementHandle> {
    return this.#addTag(`${this.#owner}.addStyleTag`, "style", options);
  }

  async #addTag(
    api: string,
    kind: "script" | "style",
    { path, ...tag }: Options = {},
  ): Promise<ElementHandle> {
    allowOptions(api, tag, ["url", "content", "type", "path"]);
    if (typeof path === "string") tag["content"] = await readSource(api, kind, path);
    if (!tag["url"] && !tag["content"])
      throw new Error(`${api}: Provide an object with a \`url\`, \`path\` or \`content\` property`);
    return new ElementHandle(
      await evaluateHandle(api, this.#subject, mainWorld("addTag"), { ...tag, kind }),
    );
  }
}
