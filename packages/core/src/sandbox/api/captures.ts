import type * as playwright from "playwright-core";
import { Buffer } from "../realm/globals.ts";
import { send } from "../realm/link.ts";
import { ElementActions, withMaskTargets } from "./element-actions.ts";
import { split, type Options } from "./options.ts";
import type { KnownPage } from "./registry.ts";

type Capturing = Pick<playwright.Page, "screenshot" | "pdf" | "ariaSnapshot" | "ariaSnapshotJSON">;

/** A whole page as a picture, a PDF or an accessibility tree. */
export class Captures implements Capturing {
  readonly #page: KnownPage;

  constructor(page: KnownPage) {
    this.#page = page;
  }

  async screenshot(given?: playwright.PageScreenshotOptions): Promise<Buffer> {
    const { _id: page, _navigationTimeout: timeout } = this.#page;
    const { limits, options } = split(withMaskTargets(given as Options), timeout);
    const data = await send("page.screenshot", "page.screenshot", { page, options }, limits);
    return Buffer.from(data, "base64");
  }

  async pdf(given?: Options): Promise<Buffer> {
    const { limits, options } = split(given, 0);
    const data = await send("page.pdf", "page.pdf", { page: this.#page._id, options }, limits);
    return Buffer.from(data, "base64");
  }

  async ariaSnapshot(options?: Options): Promise<string> {
    return String(
      await this.#body._send("ariaSnapshot", "element.ariaSnapshot", { json: false }, options),
    );
  }

  ariaSnapshotJSON(options?: Options): Promise<unknown> {
    return this.#body._send("ariaSnapshotJSON", "element.ariaSnapshot", { json: true }, options);
  }

  get #body(): ElementActions {
    return new ElementActions(this.#page._frame, { selector: "body, frameset" }, "page");
  }
}
