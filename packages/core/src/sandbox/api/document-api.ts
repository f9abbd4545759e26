import { Buffer } from "../realm/globals.ts";
import { send } from "../realm/link.ts";
import { ElementActions, SELECTOR_METHODS, mainWorld } from "./element-actions.ts";
import { evaluate, evaluateHandle, scriptOf, type PageFunction } from "./evaluation.ts";
import { Events, wait } from "./events.ts";
import { forward, invoke } from "./extend.ts";
import type { Frame } from "./frame.ts";
import { addGetBy } from "./get-by.ts";
import { toHandle, type JSHandle } from "./js-handle.ts";
import { FrameLocator, createLocator, type Filter, type Locator } from "./locator.ts";
import { allowOptions, split, type Options } from "./options.ts";
import { QUERY_METHODS, Queries } from "./queries.ts";

/** With `quietWait`, a wait up to this long still sleeps in full. */
const SHORT_WAIT_MS = 400;

/** The text of a file under `uploadRoot`. */
export async function readText(api: string, path: string): Promise<string> {
  return Buffer.from((await send(api, "readFile", { path })).buffer, "base64").toString();
}

/** What a frame does with its document, and a page with its main frame's. Navigation is in `navigation.ts`. */
export abstract class DocumentApi extends Events {
  abstract readonly _frame: Frame;
  /** `page` or `frame`. */
  abstract readonly _owner: string;

  url(): string {
    return this._frame._state.url;
  }

  title(): Promise<string> {
    return send(`${this._owner}.title`, "frame.title", { frame: this._frame._id });
  }

  content(options: object = {}): Promise<string> {
    return send(`${this._owner}.content`, "frame.content", { frame: this._frame._id, options });
  }

  locator(selector: string, filter?: Filter): Locator {
    return createLocator(this._frame, selector, filter);
  }

  frameLocator(selector?: string): FrameLocator {
    return new FrameLocator(this._frame, selector);
  }

  async evaluate(pageFunction: PageFunction, arg?: unknown, options?: object): Promise<unknown> {
    checkOneArgument(`${this._owner}.evaluate`, options);
    return evaluate(
      `${this._owner}.evaluate`,
      { frame: this._frame._id },
      pageFunction,
      arg,
      options,
    );
  }

  async evaluateHandle(
    pageFunction: PageFunction,
    arg?: unknown,
    options?: object,
  ): Promise<JSHandle> {
    checkOneArgument(`${this._owner}.evaluateHandle`, options);
    return evaluateHandle(
      `${this._owner}.evaluateHandle`,
      { frame: this._frame._id },
      pageFunction,
      arg,
      options,
    );
  }

  async waitForFunction(
    pageFunction: PageFunction,
    arg?: unknown,
    options?: Options,
  ): Promise<JSHandle> {
    const api = `${this._owner}.waitForFunction`;
    allowOptions(api, options, ["polling", "timeout", "signal"]);
    const script = {
      ...scriptOf({ frame: this._frame._id }, pageFunction, arg),
      polling: options?.["polling"] as never,
    };
    return toHandle(
      await send(
        api,
        "script.waitForFunction",
        script,
        split(options, this._frame._page._timeout).limits,
      ),
    );
  }

  async waitForTimeout(ms: number): Promise<void> {
    const api = `${this._owner}.waitForTimeout`;
    if (typeof ms !== "number")
      throw new Error(`${api}: timeout: expected number, got ${typeof ms}`);
    const page = this._frame._page;
    if (page._context._quietWait && ms > SHORT_WAIT_MS)
      return send(api, "page.quietWait", { page: page._id, ms });
    await wait<void>(api, "", {}, (waiter) => {
      page._guard(waiter);
      setTimeout(() => waiter.resolve(), Math.min(ms, 2 ** 31 - 1));
    });
  }

  dragAndDrop(source: string, target: string, { strict, ...options }: Options = {}): Promise<void> {
    const element = (selector: string): ElementActions =>
      new ElementActions(this._frame, { selector, strict: strict as boolean }, this._owner);
    return element(source)._send(
      "dragAndDrop",
      "element.drag",
      { destination: element(target)._target },
      options,
    );
  }

  addScriptTag(options?: Options): Promise<JSHandle> {
    return this.#addTag(`${this._owner}.addScriptTag`, "script", options);
  }

  addStyleTag(options?: Options): Promise<JSHandle> {
    return this.#addTag(`${this._owner}.addStyleTag`, "style", options);
  }

  async #addTag(api: string, kind: string, { path, ...tag }: Options = {}): Promise<JSHandle> {
    allowOptions(api, tag, ["url", "content", "type", "path"]);
    if (typeof path === "string") tag["content"] = await readText(api, path);
    if (!tag["url"] && !tag["content"])
      throw new Error(`${api}: Provide an object with a \`url\`, \`path\` or \`content\` property`);
    return evaluateHandle(api, { frame: this._frame._id }, mainWorld("addTag"), { ...tag, kind });
  }
}

function checkOneArgument(api: string, options: unknown): void {
  if (options !== undefined && (typeof options !== "object" || Array.isArray(options))) {
    throw new Error(
      "Too many arguments. If you need to pass more than 1 argument to the function wrap them in an object.",
    );
  }
  allowOptions(api, options, ["exposeFunctions"]);
}

addGetBy(DocumentApi);

forward(DocumentApi, QUERY_METHODS, (self, name, args) =>
  invoke(new Queries(self._frame, self._owner), name, args),
);

forward(DocumentApi, Object.keys(SELECTOR_METHODS), (self, name, [selector, ...args]) => {
  const at = SELECTOR_METHODS[name] ?? 0;
  const { strict, ...options } = (args[at] ?? {}) as Options;
  args[at] = options;
  const element = new ElementActions(
    self._frame,
    { selector: selector as string, strict: strict as boolean },
    self._owner,
  );
  return invoke(element, name, args);
});
