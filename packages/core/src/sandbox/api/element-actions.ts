import type * as playwright from "playwright-core";
import type { TargetSpec } from "../../protocol/commands/define.ts";
import type { Method, Params, Result } from "../../protocol/commands/index.ts";
import type { Box } from "../../protocol/geometry.ts";
import type { OptionMatch } from "../../protocol/page-api.ts";
import { readingScripts } from "../../protocol/reading-scripts.ts";
import { Buffer } from "../realm/globals.ts";
import { send } from "../realm/link.ts";
import { FunctionSource, evaluate, mainWorld, type Subject } from "./evaluation.ts";
import { encodeFiles, type Files } from "./files.ts";
import type { KnownFrame } from "./registry.ts";
import { allowOptions, split, type Options } from "./options.ts";
import { RemoteValue } from "./remote-value.ts";

type Choice = string | OptionMatch | playwright.ElementHandle;
export type Choices = Choice | readonly Choice[] | null;
type Shared = Pick<
  playwright.Locator,
  Exclude<
    keyof playwright.Locator & keyof playwright.ElementHandle,
    "evaluate" | "evaluateHandle" | "contentFrame"
  >
>;

const EVENT_CLASSES: [RegExp, string][] = [
  [/^(aux|dbl)?click$|^mouse|^contextmenu$/, "MouseEvent"],
  [/^key(down|up|press)$|^textInput$/, "KeyboardEvent"],
  [/^touch/, "TouchEvent"],
  [/^pointer|pointercapture$/, "PointerEvent"],
  [/^(focus|blur)$/, "FocusEvent"],
  [/^drag|^drop$/, "DragEvent"],
  [/^wheel$/, "WheelEvent"],
  [/^deviceorientation/, "DeviceOrientationEvent"],
  [/^devicemotion$/, "DeviceMotionEvent"],
];
const OPTION_INDEX = new FunctionSource(readingScripts.optionIndex);

/** Locators cross to the worker as their targets. */
export function withMaskTargets(options: Options = {}): Options {
  const mask: unknown = options?.["mask"];
  if (mask === undefined) return options;
  if (!Array.isArray(mask) || !mask.every((each) => each instanceof ElementActions))
    throw new TypeError("mask: expected an array of locators");
  return { ...options, mask: mask.map(({ _target }) => _target) };
}

async function toOptionMatch(api: string, choice: Choice, index: number): Promise<OptionMatch> {
  if (typeof choice === "string") return { valueOrLabel: choice };
  if (typeof choice !== "object")
    throw new Error(`${api}: options[${index}]: expected object, got ${typeof choice}`);
  if (!(choice instanceof RemoteValue)) return choice as OptionMatch;
  return { index: await evaluate(api, { frame: choice._frameId, handle: choice }, OPTION_INDEX) };
}

/** What a locator, an element handle and a page's selector methods all do to one element. */
export class ElementActions implements Shared {
  readonly _frame: KnownFrame;
  readonly _target: TargetSpec;
  /** Whose methods these are to the code, such as `locator` or `page`. */
  readonly _owner: string;

  constructor(frame: KnownFrame, target: Omit<TargetSpec, "frame">, owner: string) {
    this._frame = frame;
    this._target = { ...target, frame: frame._id };
    this._owner = owner;
  }

  async _send<M extends Method>(
    name: string,
    method: M,
    params: Omit<Params<M>, "target" | "options">,
    given?: Options,
  ): Promise<Result<M>> {
    const { limits, options } = split(given, this._frame._page._timeout);
    return send(
      `${this._owner}.${name}`,
      method,
      { ...params, target: this._target, options } as never,
      limits,
    );
  }

  /** Passes the element to a function, waiting for it first. */
  _subject(options?: Options): Subject {
    const timeout = options?.timeout ?? this._frame._page._timeout;
    return { frame: this._frame._id, on: { target: this._target, mode: "wait", timeout } };
  }

  click(options?: Options): Promise<void> {
    return this._send("click", "element.click", {}, options);
  }

  /** Unlike `click`, it does not wait for a navigation that it starts. */
  dblclick(options?: Options): Promise<void> {
    return this._send(
      "dblclick",
      "element.click",
      {},
      { ...options, clickCount: 2, noWaitAfter: true },
    );
  }

  hover(options?: Options): Promise<void> {
    return this._send("hover", "element.hover", {}, options);
  }

  tap(options?: Options): Promise<void> {
    return this._send("tap", "element.tap", {}, options);
  }

  check(options?: Options): Promise<void> {
    return this._send("check", "element.setChecked", { checked: true }, options);
  }

  uncheck(options?: Options): Promise<void> {
    return this._send("uncheck", "element.setChecked", { checked: false }, options);
  }

  setChecked(checked: boolean, options?: Options): Promise<void> {
    return this._send("setChecked", "element.setChecked", { checked: Boolean(checked) }, options);
  }

  fill(value: string, options?: Options): Promise<void> {
    return this._send("fill", "element.fill", { value }, options);
  }

  type(text: string, options?: Options): Promise<void> {
    return this._send("type", "element.type", { text }, options);
  }

  press(key: string, options?: Options): Promise<void> {
    return this._send("press", "element.press", { key }, options);
  }

  focus(options?: Options): Promise<void> {
    return this._send("focus", "element.focus", {}, options);
  }

  selectText(options?: Options): Promise<void> {
    return this._send("selectText", "element.selectText", {}, options);
  }

  scrollIntoViewIfNeeded(options?: Options): Promise<void> {
    return this._send("scrollIntoViewIfNeeded", "element.scrollIntoView", {}, options);
  }

  async selectOption(choices: Choices, options?: Options): Promise<string[]> {
    const api = `${this._owner}.selectOption`;
    const values = await Promise.all(
      (choices === null ? [] : [choices].flat()).map((choice, index) =>
        toOptionMatch(api, choice, index),
      ),
    );
    return this._send("selectOption", "element.select", { values }, options);
  }

  async setInputFiles(files: Files, options?: Options): Promise<void> {
    await this._send("setInputFiles", "element.setFiles", { files: encodeFiles(files) }, options);
  }

  async dispatchEvent(type: string, init?: unknown, options?: Options): Promise<void> {
    const api = `${this._owner}.dispatchEvent`;
    allowOptions(api, options, ["timeout", "signal"]);
    await evaluate(
      api,
      this._subject(options),
      mainWorld("dispatchEvent"),
      { kind: EVENT_CLASSES.find(([pattern]) => pattern.test(type))?.[1], type, init },
      { signal: options?.signal },
    );
  }

  textContent(options?: Options): Promise<string | null> {
    return this._send("textContent", "element.read", { what: "textContent" }, options);
  }

  innerText(options?: Options): Promise<string> {
    return this.#read("innerText", options);
  }

  innerHTML(options?: Options): Promise<string> {
    return this.#read("innerHTML", options);
  }

  inputValue(options?: Options): Promise<string> {
    return this.#read("inputValue", options);
  }

  getAttribute(name: string, options?: Options): Promise<string | null> {
    return this._send("getAttribute", "element.attribute", { name }, options);
  }

  async screenshot(options?: playwright.LocatorScreenshotOptions): Promise<Buffer> {
    const masked = withMaskTargets(options as Options);
    return Buffer.from(await this._send("screenshot", "element.screenshot", {}, masked), "base64");
  }

  boundingBox(options?: Options): Promise<Box | null> {
    return this._send("boundingBox", "element.box", {}, options);
  }

  isVisible(options?: Options): Promise<boolean> {
    // Playwright ignores this timeout, because the method does not wait.
    return this._send("isVisible", "element.is", { state: "visible" }, { ...options, timeout: 0 });
  }

  async isHidden(options?: Options): Promise<boolean> {
    return !(await this._send(
      "isHidden",
      "element.is",
      { state: "visible" },
      { ...options, timeout: 0 },
    ));
  }

  isEnabled(options?: Options): Promise<boolean> {
    return this._send("isEnabled", "element.is", { state: "enabled" }, options);
  }

  isDisabled(options?: Options): Promise<boolean> {
    return this._send("isDisabled", "element.is", { state: "disabled" }, options);
  }

  isEditable(options?: Options): Promise<boolean> {
    return this._send("isEditable", "element.is", { state: "editable" }, options);
  }

  isChecked(options?: Options): Promise<boolean> {
    return this._send("isChecked", "element.is", { state: "checked" }, options);
  }

  /** Of the texts that an element has, only `textContent` can be null. */
  #read(what: "innerText" | "innerHTML" | "inputValue", options?: Options): Promise<string> {
    return this._send(what, "element.read", { what }, options) as Promise<string>;
  }
}
