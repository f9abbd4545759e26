import { send } from "../realm/link.ts";
import { disposer, extend, type Disposer } from "./extend.ts";
import { Locator } from "./locator.ts";
import { allowOptions } from "./options.ts";
import { Page } from "./page.ts";

type Style = string | Record<string, string | number>;

function toCss(style: Style): string {
  if (typeof style === "string") return style;
  const property = (name: string): string =>
    name.startsWith("--") ? name : name.replaceAll(/[A-Z]/g, "-$&").toLowerCase();
  return Object.entries(style)
    .map(([name, value]) => `${property(name)}: ${value}`)
    .join("; ");
}

function hide(locator: Locator): Promise<void> {
  return send("locator.hideHighlight", "element.highlight", { target: locator._target });
}

extend(Locator, {
  async highlight(options: { style?: Style } = {}): Promise<Disposer> {
    allowOptions("locator.highlight", options, ["style"]);
    const style = toCss(options.style ?? "");
    await send("locator.highlight", "element.highlight", { target: this._target, style });
    return disposer(() => hide(this));
  },
  hideHighlight(): Promise<void> {
    return hide(this);
  },
});

extend(Page, {
  hideHighlight(): Promise<void> {
    return send("page.hideHighlight", "page.hideHighlight", { page: this._id });
  },
});
