import mainWorldScript from "embedded:script/page/main-world";
import type { TargetSpec } from "../../protocol/commands/define.ts";
import type { Method, Params, Result } from "../../protocol/commands/index.ts";
import type { Box, FilePayload, OptionMatch } from "../../protocol/page-api.ts";
import { Buffer } from "../realm/globals.ts";
import { send } from "../realm/link.ts";
import { FunctionSource, evaluate, type Subject } from "./evaluation.ts";
import type { Frame } from "./frame.ts";
import { ElementHandle } from "./js-handle.ts";
import { allowOptions, split, type Options } from "./options.ts";

export type Files = string | { name: string; mimeType: string; buffer: Uint8Array };
type Choice = string | OptionMatch | ElementHandle;

/** One of the functions in `page/main-world.ts`. */
export function mainWorld(name: string): FunctionSource {
  return new FunctionSource(`${mainWorldScript}.${name}`);
}

export function encodeFiles(files: Files | Files[]): (string | FilePayload)[] {
  return [files].flat().map((file) => {
    if (typeof file === "string") return file;
    if (!file?.buffer) throw new Error("files: expected a path, or { name, mimeType, buffer }");
    return {
      name: file.name,
      mimeType: file.mimeType ?? "",
      buffer: Buffer.from(file.buffer).toString("base64"),
    };
  });
}

async function toOptionMatch(api: string, choice: Choice, index: number): Promise<OptionMatch> {
  if (typeof choice === "string") return { valueOrLabel: choice };
  if (typeof choice !== "object")
    throw new Error(`${api}: options[${index}]: expected object, got ${typeof choice}`);
  if (!(choice instanceof ElementHandle)) return choice;
  return { index: (await choice.evaluate(new FunctionSource("option => option.index"))) as number };
}

/** What a locator, an element handle and a page's selector methods all do to one element. */
export class ElementActions {
  readonly _frame: Frame;
  readonly _target: TargetSpec;
  /** Whose methods these are to the code, such as `locator` or `page`. */
  readonly _owner: string;

  constructor(frame: Frame, target: Omit<TargetSpec, "frame">, owner: string) {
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

  dblclick(options?: Options): Promise<void> {
    return this._send("dblclick", "element.click", {}, { ...options, clickCount: 2 });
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

  async selectOption(choices: Choice | Choice[] | null, options?: Options): Promise<string[]> {
    const api = `${this._owner}.selectOption`;
    const values = await Promise.all(
      (choices === null ? [] : [choices].flat()).map((choice, index) =>
        toOptionMatch(api, choice, index),
      ),
    );
    return this._send("selectOption", "element.select", { values }, options);
  }

  async setInputFiles(files: Files | Files[], options?: Options): Promise<void> {
    await this._send("setInputFiles", "element.setFiles", { files: encodeFiles(files) }, options);
  }

  async dispatchEvent(type: string, init?: unknown, options?: Options): Promise<void> {
    const api = `${this._owner}.dispatchEvent`;
    allowOptions(api, options, ["timeout", "signal"]);
    await evaluate(
      api,
      this._subject(options),
      mainWorld("dispatchEvent"),
      { type, init },
      { signal: options?.signal },
    );
  }

  textContent(options?: Options): Promise<string | null> {
    return this._send("textContent", "element.read", { what: "textContent" }, options);
  }

  innerText(options?: Options): Promise<string | null> {
    return this._send("innerText", "element.read", { what: "innerText" }, options);
  }

  innerHTML(options?: Options): Promise<string | null> {
    return this._send("innerHTML", "element.read", { what: "innerHTML" }, options);
  }

  inputValue(options?: Options): Promise<string | null> {
    return this._send("inputValue", "element.read", { what: "inputValue" }, options);
  }

  getAttribute(name: string, options?: Options): Promise<string | null> {
    return this._send("getAttribute", "element.attribute", { name }, options);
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
}

/** The methods that pages and frames have with a selector, and how many arguments precede their options. */
export const SELECTOR_METHODS: Record<string, number> = {
  check: 0,
  click: 0,
  dblclick: 0,
  focus: 0,
  hover: 0,
  innerHTML: 0,
  innerText: 0,
  inputValue: 0,
  isChecked: 0,
  isDisabled: 0,
  isEditable: 0,
  isEnabled: 0,
  isHidden: 0,
  isVisible: 0,
  tap: 0,
  textContent: 0,
  uncheck: 0,
  fill: 1,
  getAttribute: 1,
  press: 1,
  selectOption: 1,
  setChecked: 1,
  setInputFiles: 1,
  type: 1,
  dispatchEvent: 2,
};
