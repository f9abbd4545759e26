/** The two classes share a file because each makes the other. */
import type * as playwright from "playwright-core";
import type { Params } from "../../protocol/commands/index.ts";
import type { Box } from "../../protocol/geometry.ts";
import { readingScripts } from "../../protocol/reading-scripts.ts";
import type { HandleRef } from "../../protocol/run-messages.ts";
import type { Buffer } from "../realm/globals.ts";
import { send } from "../realm/link.ts";
import { ElementActions, type Choices } from "./element-actions.ts";
import {
  FunctionSource,
  evaluate,
  evaluateHandle,
  type PageFunction,
  type Subject,
} from "./evaluation.ts";
import type { Files } from "./files.ts";
import { allowOptions, type Options } from "./options.ts";
import { Queries, type SelectorWait } from "./queries.ts";
import { frameById, type KnownFrame } from "./registry.ts";
import { RemoteValue } from "./remote-value.ts";

const IDENTITY = new FunctionSource(readingScripts.identity);
const PROPERTY = new FunctionSource(readingScripts.property);

export class JSHandle extends RemoteValue implements playwright.JSHandle {
  readonly #preview: string;

  constructor(ref: HandleRef) {
    super(ref);
    this.#preview = ref.preview;
  }

  get #subject(): Subject {
    return { frame: this._frameId, handle: this };
  }

  async evaluate<Value>(
    pageFunction: PageFunction,
    arg?: unknown,
    options?: object,
  ): Promise<Value> {
    allowOptions("jsHandle.evaluate", options, ["exposeFunctions"]);
    return evaluate("jsHandle.evaluate", this.#subject, pageFunction, arg, options);
  }

  async evaluateHandle<Handle>(
    pageFunction: PageFunction,
    arg?: unknown,
    options?: object,
  ): Promise<Handle> {
    allowOptions("jsHandle.evaluateHandle", options, ["exposeFunctions"]);
    const api = "jsHandle.evaluateHandle";
    return toHandle(await evaluateHandle(api, this.#subject, pageFunction, arg, options)) as Handle;
  }

  jsonValue<Value>(): Promise<Value> {
    return evaluate("jsHandle.jsonValue", this.#subject, IDENTITY);
  }

  async getProperty(name: string): Promise<JSHandle> {
    return toHandle(await evaluateHandle("jsHandle.getProperty", this.#subject, PROPERTY, name));
  }

  async getProperties(): Promise<Map<string, JSHandle>> {
    const properties = await send("jsHandle.getProperties", "handle.properties", {
      handle: this._id,
    });
    return new Map(properties.map(([name, ref]) => [name, toHandle(ref)]));
  }

  asElement<Found = ElementHandle | null>(): Found {
    return (this instanceof ElementHandle ? this : null) as Found;
  }

  dispose(): Promise<void> {
    return send("jsHandle.dispose", "handle.dispose", { handle: this._id });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose();
  }

  override toString(): string {
    return this.#preview;
  }

  toJSON(): string {
    return this.#preview;
  }
}

export class ElementHandle extends JSHandle implements playwright.ElementHandle {
  get #element(): ElementActions {
    return new ElementActions(frameById(this._frameId), { handle: this._id }, "elementHandle");
  }

  get #queries(): Queries {
    return new Queries(frameById(this._frameId), "elementHandle", toElementHandle, this._id);
  }

  async contentFrame(): Promise<KnownFrame | null> {
    const id = await send("elementHandle.contentFrame", "element.contentFrame", {
      handle: this._id,
    });
    return id === null ? null : frameById(id);
  }

  async ownerFrame(): Promise<KnownFrame | null> {
    const id = await send("elementHandle.ownerFrame", "element.ownerFrame", { handle: this._id });
    return id === null ? null : frameById(id);
  }

  waitForElementState(
    state: Params<"element.waitForState">["state"],
    options?: Options,
  ): Promise<void> {
    return this.#element._send("waitForElementState", "element.waitForState", { state }, options);
  }

  screenshot(options?: playwright.LocatorScreenshotOptions): Promise<Buffer> {
    return this.#element.screenshot(options);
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

  click(options?: Options): Promise<void> {
    return this.#element.click(options);
  }

  dblclick(options?: Options): Promise<void> {
    return this.#element.dblclick(options);
  }

  hover(options?: Options): Promise<void> {
    return this.#element.hover(options);
  }

  tap(options?: Options): Promise<void> {
    return this.#element.tap(options);
  }

  check(options?: Options): Promise<void> {
    return this.#element.check(options);
  }

  uncheck(options?: Options): Promise<void> {
    return this.#element.uncheck(options);
  }

  setChecked(checked: boolean, options?: Options): Promise<void> {
    return this.#element.setChecked(checked, options);
  }

  fill(value: string, options?: Options): Promise<void> {
    return this.#element.fill(value, options);
  }

  type(text: string, options?: Options): Promise<void> {
    return this.#element.type(text, options);
  }

  press(key: string, options?: Options): Promise<void> {
    return this.#element.press(key, options);
  }

  focus(options?: Options): Promise<void> {
    return this.#element.focus(options);
  }

  selectOption(choices: Choices, options?: Options): Promise<string[]> {
    return this.#element.selectOption(choices, options);
  }

  setInputFiles(files: Files, options?: Options): Promise<void> {
    return this.#element.setInputFiles(files, options);
  }

  dispatchEvent(type: string, init?: unknown, options?: Options): Promise<void> {
    return this.#element.dispatchEvent(type, init, options);
  }

  textContent(options?: Options): Promise<string | null> {
    return this.#element.textContent(options);
  }

  innerText(options?: Options): Promise<string> {
    return this.#element.innerText(options);
  }

  innerHTML(options?: Options): Promise<string> {
    return this.#element.innerHTML(options);
  }

  inputValue(options?: Options): Promise<string> {
    return this.#element.inputValue(options);
  }

  getAttribute(name: string, options?: Options): Promise<string | null> {
    return this.#element.getAttribute(name, options);
  }

  isVisible(options?: Options): Promise<boolean> {
    return this.#element.isVisible(options);
  }

  isHidden(options?: Options): Promise<boolean> {
    return this.#element.isHidden(options);
  }

  isEnabled(options?: Options): Promise<boolean> {
    return this.#element.isEnabled(options);
  }

  isDisabled(options?: Options): Promise<boolean> {
    return this.#element.isDisabled(options);
  }

  isEditable(options?: Options): Promise<boolean> {
    return this.#element.isEditable(options);
  }

  isChecked(options?: Options): Promise<boolean> {
    return this.#element.isChecked(options);
  }

  selectText(options?: Options): Promise<void> {
    return this.#element.selectText(options);
  }

  scrollIntoViewIfNeeded(options?: Options): Promise<void> {
    return this.#element.scrollIntoViewIfNeeded(options);
  }

  boundingBox(options?: Options): Promise<Box | null> {
    return this.#element.boundingBox(options);
  }
}

export function toElementHandle(ref: HandleRef): ElementHandle {
  return new ElementHandle(ref);
}

export function toHandle(ref: HandleRef): JSHandle {
  return ref.isElement ? new ElementHandle(ref) : new JSHandle(ref);
}
