import type { LoadState } from "../../protocol/run-messages.ts";
import type { Response } from "../network/response.ts";
import { send, type Limits } from "../realm/link.ts";
import { ElementActions, type Choices } from "./element-actions.ts";
import type { PageFunction } from "./evaluation.ts";
import { Events, wait } from "./events.ts";
import type { Files } from "./files.ts";
import { FrameScripts } from "./frame-scripts.ts";
import type { KnownFrame } from "./registry.ts";
import { selectorBy, type Text } from "./get-by.ts";
import { toElementHandle, type ElementHandle } from "./handles.ts";
import { FrameLocator, createLocator, type Filter, type Locator } from "./locator.ts";
import { Navigation, type WaitOptions } from "./navigation.ts";
import type { Options } from "./options.ts";
import { Queries, type SelectorWait } from "./queries.ts";
import type { UrlMatch } from "./url-match.ts";

/** With `quietWait`, a wait up to this long still sleeps in full. */
const SHORT_WAIT_MS = 400;

/** `strict` is about finding the element, so the action does not get it. */
function lessStrict(options?: Options): Options {
  return { ...options, strict: undefined };
}

/** What a frame does with its document, and a page with its main frame's. */
export abstract class DocumentApi extends Events {
  abstract readonly _frame: KnownFrame;
  abstract readonly _owner: "page" | "frame";

  get _navigation(): Navigation {
    return new Navigation(this._frame, this._owner);
  }

  get #scripts(): FrameScripts {
    return new FrameScripts(this._frame, this._owner);
  }

  get #queries(): Queries {
    return new Queries(this._frame, this._owner, toElementHandle);
  }

  #element(selector: string, options?: Options): ElementActions {
    const strict = options?.["strict"] as boolean | undefined;
    return new ElementActions(this._frame, { selector, strict }, this._owner);
  }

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

  getByAltText(text: Text, options?: object): Locator {
    return this.locator(selectorBy.altText(text, options));
  }

  getByLabel(text: Text, options?: object): Locator {
    return this.locator(selectorBy.label(text, options));
  }

  getByPlaceholder(text: Text, options?: object): Locator {
    return this.locator(selectorBy.placeholder(text, options));
  }

  getByText(text: Text, options?: object): Locator {
    return this.locator(selectorBy.text(text, options));
  }

  getByTitle(text: Text, options?: object): Locator {
    return this.locator(selectorBy.title(text, options));
  }

  getByRole(role: string, options?: object): Locator {
    return this.locator(selectorBy.role(role, options));
  }

  getByTestId(id: Text, options?: object): Locator {
    return this.locator(selectorBy.testId(id, options));
  }

  goto(url: string, options?: Options): Promise<Response | null> {
    return this._navigation.goto(url, options);
  }

  setContent(html: string, options?: Options): Promise<void> {
    return this._navigation.setContent(html, options);
  }

  waitForLoadState(state?: LoadState, options?: Limits): Promise<void> {
    return this._navigation.waitForLoadState(state, options);
  }

  waitForURL(url: UrlMatch, options?: WaitOptions): Promise<void> {
    return this._navigation.waitForURL(url, options);
  }

  waitForNavigation(options?: WaitOptions): Promise<Response | null> {
    return this._navigation.waitForNavigation(options);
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

  evaluate<Value>(pageFunction: PageFunction, arg?: unknown, options?: object): Promise<Value> {
    return this.#scripts.evaluate(pageFunction, arg, options);
  }

  evaluateHandle<Handle>(
    pageFunction: PageFunction,
    arg?: unknown,
    options?: object,
  ): Promise<Handle> {
    return this.#scripts.evaluateHandle(pageFunction, arg, options);
  }

  waitForFunction<Handle>(
    pageFunction: PageFunction,
    arg?: unknown,
    options?: object,
  ): Promise<Handle> {
    return this.#scripts.waitForFunction(pageFunction, arg, options);
  }

  addScriptTag(options?: Options): Promise<ElementHandle> {
    return this.#scripts.addScriptTag(options);
  }

  addStyleTag(options?: Options): Promise<ElementHandle> {
    return this.#scripts.addStyleTag(options);
  }

  $<Found>(selector: string, options?: { strict?: boolean }): Promise<Found> {
    return this.#queries.$(selector, options);
  }

  $$<Found>(selector: string): Promise<Found[]> {
    return this.#queries.$$(selector);
  }

  $eval<Value>(selector: string, pageFunction: PageFunction, arg?: unknown): Promise<Value> {
    return this.#queries.$eval(selector, pageFunction, arg);
  }

  $$eval<Value>(selector: string, pageFunction: PageFunction, arg?: unknown): Promise<Value> {
    return this.#queries.$$eval(selector, pageFunction, arg);
  }

  waitForSelector<Found>(selector: string, options?: SelectorWait): Promise<Found> {
    return this.#queries.waitForSelector(selector, options);
  }

  dragAndDrop(source: string, target: string, options?: Options): Promise<void> {
    const destination = this.#element(target, options)._target;
    return this.#element(source, options)._send(
      "dragAndDrop",
      "element.drag",
      { destination },
      lessStrict(options),
    );
  }

  click(selector: string, options?: Options): Promise<void> {
    return this.#element(selector, options).click(lessStrict(options));
  }

  dblclick(selector: string, options?: Options): Promise<void> {
    return this.#element(selector, options).dblclick(lessStrict(options));
  }

  hover(selector: string, options?: Options): Promise<void> {
    return this.#element(selector, options).hover(lessStrict(options));
  }

  tap(selector: string, options?: Options): Promise<void> {
    return this.#element(selector, options).tap(lessStrict(options));
  }

  check(selector: string, options?: Options): Promise<void> {
    return this.#element(selector, options).check(lessStrict(options));
  }

  uncheck(selector: string, options?: Options): Promise<void> {
    return this.#element(selector, options).uncheck(lessStrict(options));
  }

  setChecked(selector: string, checked: boolean, options?: Options): Promise<void> {
    return this.#element(selector, options).setChecked(checked, lessStrict(options));
  }

  fill(selector: string, value: string, options?: Options): Promise<void> {
    return this.#element(selector, options).fill(value, lessStrict(options));
  }

  type(selector: string, text: string, options?: Options): Promise<void> {
    return this.#element(selector, options).type(text, lessStrict(options));
  }

  press(selector: string, key: string, options?: Options): Promise<void> {
    return this.#element(selector, options).press(key, lessStrict(options));
  }

  focus(selector: string, options?: Options): Promise<void> {
    return this.#element(selector, options).focus(lessStrict(options));
  }

  selectOption(selector: string, choices: Choices, options?: Options): Promise<string[]> {
    return this.#element(selector, options).selectOption(choices, lessStrict(options));
  }

  setInputFiles(selector: string, files: Files, options?: Options): Promise<void> {
    return this.#element(selector, options).setInputFiles(files, lessStrict(options));
  }

  dispatchEvent(selector: string, type: string, init?: unknown, options?: Options): Promise<void> {
    return this.#element(selector, options).dispatchEvent(type, init, lessStrict(options));
  }

  textContent(selector: string, options?: Options): Promise<string | null> {
    return this.#element(selector, options).textContent(lessStrict(options));
  }

  innerText(selector: string, options?: Options): Promise<string> {
    return this.#element(selector, options).innerText(lessStrict(options));
  }

  innerHTML(selector: string, options?: Options): Promise<string> {
    return this.#element(selector, options).innerHTML(lessStrict(options));
  }

  inputValue(selector: string, options?: Options): Promise<string> {
    return this.#element(selector, options).inputValue(lessStrict(options));
  }

  getAttribute(selector: string, name: string, options?: Options): Promise<string | null> {
    return this.#element(selector, options).getAttribute(name, lessStrict(options));
  }

  isVisible(selector: string, options?: Options): Promise<boolean> {
    return this.#element(selector, options).isVisible(lessStrict(options));
  }

  isHidden(selector: string, options?: Options): Promise<boolean> {
    return this.#element(selector, options).isHidden(lessStrict(options));
  }

  isEnabled(selector: string, options?: Options): Promise<boolean> {
    return this.#element(selector, options).isEnabled(lessStrict(options));
  }

  isDisabled(selector: string, options?: Options): Promise<boolean> {
    return this.#element(selector, options).isDisabled(lessStrict(options));
  }

  isEditable(selector: string, options?: Options): Promise<boolean> {
    return this.#element(selector, options).isEditable(lessStrict(options));
  }

  isChecked(selector: string, options?: Options): Promise<boolean> {
    return this.#element(selector, options).isChecked(lessStrict(options));
  }
}
