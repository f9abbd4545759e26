import { Buffer } from "../realm/globals.ts";
import { send } from "../realm/link.ts";
import type { ElementActions } from "./element-actions.ts";
import { actionsOf } from "./element-handle.ts";
import { extend } from "./extend.ts";
import { ElementHandle } from "./js-handle.ts";
import { Locator } from "./locator.ts";
import { split, type Options } from "./options.ts";
import { Page } from "./page.ts";

/** Locators cross to the worker as their targets. */
function withMaskTargets(options?: Options): Options | undefined {
  const mask: unknown = options?.["mask"];
  if (mask === undefined) return options;
  if (!Array.isArray(mask) || !mask.every((each) => each instanceof Locator))
    throw new TypeError("mask: expected an array of locators");
  return { ...options, mask: mask.map(({ _target }) => _target) };
}

async function shootElement(element: ElementActions, options?: Options): Promise<Buffer> {
  const data = await element._send(
    "screenshot",
    "element.screenshot",
    {},
    withMaskTargets(options),
  );
  return Buffer.from(data, "base64");
}

extend(Page, {
  async screenshot(given?: Options): Promise<Buffer> {
    const { limits, options } = split(withMaskTargets(given), this._navigationTimeout);
    const data = await send(
      "page.screenshot",
      "page.screenshot",
      { page: this._id, options },
      limits,
    );
    return Buffer.from(data, "base64");
  },
  async pdf(given?: Options): Promise<Buffer> {
    const { limits, options } = split(given, 0);
    return Buffer.from(
      await send("page.pdf", "page.pdf", { page: this._id, options }, limits),
      "base64",
    );
  },
});

extend(Locator, {
  screenshot(options?: Options): Promise<Buffer> {
    return shootElement(this, options);
  },
});

extend(ElementHandle, {
  screenshot(options?: Options): Promise<Buffer> {
    return shootElement(actionsOf(this), options);
  },
});
