import type * as playwright from "playwright-core";
import { asLocator, escapeForTextSelector } from "embedded:playwright-injected";
import type { TargetSpec } from "../../protocol/commands/define.ts";
import { send } from "../realm/link.ts";
import type { Disposer } from "./disposer.ts";
import { ElementActions } from "./element-actions.ts";
import { evaluate, evaluateHandle, scriptOf, type PageFunction } from "./evaluation.ts";
import { encodeFiles, type Files } from "./files.ts";
import type { KnownFrame, KnownPage } from "./registry.ts";
import { selectorBy, type Text } from "./get-by.ts";
import { ElementHandle, toElementHandle, toHandle } from "./handles.ts";
import { hideHighlight, highlight, type Style } from "./highlights.ts";
import { allowOptions, split, type Options } from "./options.ts";

export interface Filter {
  has?: Locator;
  hasNot?: Locator;
  hasText?: string | RegExp;
  hasNotText?: string | RegExp;
  visible?: boolean;
}

const ENTER_FRAME = "internal:control=enter-frame";
const DESCRIPTION = / >> internal:describe=("(?:[^"\\]|\\.)*")$/;

/** Another locator's selector, quoted to go inside this frame's. */
function nested(frame: KnownFrame, locator: Locator): string {
  if (!(locator instanceof Locator))
    throw new TypeError(`Expected a locator, got ${typeof locator}. Use page.locator(selector).`);
  if (locator._frame !== frame) throw new Error("Locators must belong to the same frame.");
  return JSON.stringify(locator._selector);
}

export function createLocator(frame: KnownFrame, selector: string, filter: Filter = {}): Locator {
  if (typeof selector !== "string")
    throw new TypeError(`selector: expected string, got ${typeof selector}`);
  allowOptions("locator", filter, ["has", "hasNot", "hasText", "hasNotText", "visible"]);
  const { has, hasNot, hasText, hasNotText, visible } = filter ?? {};
  const parts = [
    hasText && `internal:has-text=${escapeForTextSelector(hasText, false)}`,
    hasNotText && `internal:has-not-text=${escapeForTextSelector(hasNotText, false)}`,
    has && `internal:has=${nested(frame, has)}`,
    hasNot && `internal:has-not=${nested(frame, hasNot)}`,
    visible !== undefined && `visible=${Boolean(visible)}`,
  ];
  return new Locator(frame, [selector, ...parts.filter(Boolean)].join(" >> "));
}

export class Locator extends ElementActions implements playwright.Locator {
  readonly _selector: string;

  constructor(frame: KnownFrame, selector: string) {
    super(frame, { selector, strict: true }, "locator");
    this._selector = selector;
  }

  /** For the methods that take every match, and so the first of several frames. */
  get #all(): TargetSpec {
    return { ...this._target, strict: false };
  }

  #then(part: string, filter?: Filter): Locator {
    return createLocator(this._frame, `${this._selector} >> ${part}`, filter);
  }

  locator(inner: string | Locator, filter?: Filter): Locator {
    return this.#then(
      typeof inner === "string" ? inner : `internal:chain=${nested(this._frame, inner)}`,
      filter,
    );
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

  within(outer: Locator): Locator {
    return outer.locator(this);
  }

  filter(filter?: Filter): Locator {
    return createLocator(this._frame, this._selector, filter);
  }

  visible(): Locator {
    return this.filter({ visible: true });
  }

  and(other: Locator): Locator {
    return this.#then(`internal:and=${nested(this._frame, other)}`);
  }

  or(other: Locator): Locator {
    return this.#then(`internal:or=${nested(this._frame, other)}`);
  }

  nth(index: number): Locator {
    return this.#then(`nth=${index}`);
  }

  first(): Locator {
    return this.nth(0);
  }

  last(): Locator {
    return this.nth(-1);
  }

  describe(description: string): Locator {
    return this.#then(`internal:describe=${JSON.stringify(description)}`);
  }

  description(): string | null {
    const quoted = DESCRIPTION.exec(this._selector)?.[1];
    return quoted ? (JSON.parse(quoted) as string) : null;
  }

  contentFrame(): FrameLocator {
    return new FrameLocator(this._frame, this._selector);
  }

  frameLocator(selector: string): FrameLocator {
    return this.locator(selector).contentFrame();
  }

  page(): KnownPage {
    return this._frame._page;
  }

  override toString(): string {
    return this.description() ?? asLocator("javascript", this._selector);
  }

  toJSON(): string {
    return this.toString();
  }

  count(): Promise<number> {
    return send("locator.count", "element.count", { target: this.#all });
  }

  async all(): Promise<Locator[]> {
    return Array.from({ length: await this.count() }, (_, index) => this.nth(index));
  }

  allTextContents(): Promise<string[]> {
    return send("locator.allTextContents", "element.readAll", {
      target: this.#all,
      what: "textContent",
    });
  }

  allInnerTexts(): Promise<string[]> {
    return send("locator.allInnerTexts", "element.readAll", {
      target: this.#all,
      what: "innerText",
    });
  }

  async ariaSnapshot(options?: Options): Promise<string> {
    return String(
      await this._send("ariaSnapshot", "element.ariaSnapshot", { json: false }, options),
    );
  }

  ariaSnapshotJSON(options?: Options): Promise<unknown> {
    return this._send("ariaSnapshotJSON", "element.ariaSnapshot", { json: true }, options);
  }

  async normalize(): Promise<Locator> {
    const timeout = this._frame._page._timeout;
    const best = await send(
      "locator.normalize",
      "element.bestSelector",
      { target: this._target },
      { timeout },
    );
    const inFrame = this._selector.lastIndexOf(ENTER_FRAME);
    return new Locator(
      this._frame,
      inFrame < 0 ? best : `${this._selector.slice(0, inFrame)}${ENTER_FRAME} >> ${best}`,
    );
  }

  highlight(options?: { style?: Style }): Promise<Disposer> {
    return highlight(this._target, options);
  }

  hideHighlight(): Promise<void> {
    return hideHighlight(this._target);
  }

  blur(options?: Options): Promise<void> {
    return this._send("blur", "element.blur", {}, options);
  }

  clear(options?: Options): Promise<void> {
    return this._send("clear", "element.fill", { value: "" }, options);
  }

  pressSequentially(text: string, options?: Options): Promise<void> {
    return this._send("pressSequentially", "element.type", { text }, options);
  }

  dragTo(destination: Locator, options?: Options): Promise<void> {
    return this._send("dragTo", "element.drag", { destination: destination._target }, options);
  }

  async drop(
    payload: { files?: Files; data?: Record<string, string> },
    options?: Options,
  ): Promise<void> {
    allowOptions("locator.drop", payload, ["files", "data"]);
    const { files = [], data = {} } = payload;
    const dropped = { files: encodeFiles(files), data };
    if (dropped.files.length + Object.keys(data).length === 0)
      throw new Error('locator.drop: At least one of "files" or "data" must be provided.');
    await this._send("drop", "element.drop", dropped, options);
  }

  async waitFor(options?: Options): Promise<void> {
    await this._send("waitFor", "element.waitFor", { wantHandle: false }, options);
  }

  async elementHandle(options?: Options): Promise<ElementHandle> {
    const ref = await this._send(
      "elementHandle",
      "element.waitFor",
      { wantHandle: true },
      { state: "attached", ...options },
    );
    return (ref && new ElementHandle(ref)) as ElementHandle;
  }

  async elementHandles(): Promise<ElementHandle[]> {
    return (await send("locator.elementHandles", "element.findAll", { target: this.#all })).map(
      toElementHandle,
    );
  }

  async evaluate<Value>(
    pageFunction: PageFunction,
    arg?: unknown,
    options?: Options,
  ): Promise<Value> {
    allowOptions("locator.evaluate", options, ["exposeFunctions", "timeout", "signal"]);
    return evaluate("locator.evaluate", this._subject(options), pageFunction, arg, options);
  }

  async evaluateHandle<Handle>(
    pageFunction: PageFunction,
    arg?: unknown,
    options?: Options,
  ): Promise<Handle> {
    const api = "locator.evaluateHandle";
    allowOptions(api, options, ["exposeFunctions", "timeout", "signal"]);
    const ref = await evaluateHandle(api, this._subject(options), pageFunction, arg, options);
    return toHandle(ref) as Handle;
  }

  evaluateAll<Value>(pageFunction: PageFunction, arg?: unknown): Promise<Value> {
    const on = { target: this.#all, mode: "all" } as const;
    return evaluate("locator.evaluateAll", { frame: this._frame._id, on }, pageFunction, arg);
  }

  async waitForFunction(
    pageFunction: PageFunction,
    arg?: unknown,
    options?: Options,
  ): Promise<void> {
    allowOptions("locator.waitForFunction", options, ["timeout", "signal"]);
    const script = scriptOf(this._subject({ timeout: 0 }), pageFunction, arg);
    await send(
      "locator.waitForFunction",
      "script.waitForFunction",
      script,
      split(options, this._frame._page._timeout).limits,
    );
  }
}

export class FrameLocator implements playwright.FrameLocator {
  readonly #frame: KnownFrame;
  /** Absent to look in every frame of the page. */
  readonly #selector: string | undefined;

  constructor(frame: KnownFrame, selector?: string) {
    this.#frame = frame;
    this.#selector = selector;
  }

  locator(inner: string | Locator, filter?: Filter): Locator {
    const selector =
      typeof inner === "string" ? inner : (JSON.parse(nested(this.#frame, inner)) as string);
    const entry =
      this.#selector === undefined
        ? "internal:control=any-frame"
        : `${this.#selector} >> ${ENTER_FRAME}`;
    return createLocator(this.#frame, `${entry} >> ${selector}`, filter);
  }

  frameLocator(selector: string): FrameLocator {
    return this.locator(selector).contentFrame();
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

  owner(): Locator {
    if (this.#selector === undefined)
      throw new Error("A frame locator without a selector has no owner.");
    return new Locator(this.#frame, this.#selector);
  }

  nth(index: number): FrameLocator {
    return this.owner().nth(index).contentFrame();
  }

  first(): FrameLocator {
    return this.nth(0);
  }

  last(): FrameLocator {
    return this.nth(-1);
  }

  toJSON(): string {
    return `frameLocator(${JSON.stringify(this.#selector) ?? ""})`;
  }
}
