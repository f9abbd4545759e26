import type { TargetSpec } from "../../protocol/commands/define.ts";
import { send } from "../realm/link.ts";
import { disposer, type Disposer } from "./disposer.ts";
import { allowOptions } from "./options.ts";

export type Style = string | Record<string, string | number>;

function toCss(style: Style): string {
  if (typeof style === "string") return style;
  const property = (name: string): string =>
    name.startsWith("--") ? name : name.replaceAll(/[A-Z]/g, "-$&").toLowerCase();
  return Object.entries(style)
    .map(([name, value]) => `${property(name)}: ${value}`)
    .join("; ");
}

export function hideHighlight(target: TargetSpec): Promise<void> {
  return send("locator.hideHighlight", "element.highlight", { target });
}

export async function highlight(
  target: TargetSpec,
  options: { style?: Style } = {},
): Promise<Disposer> {
  allowOptions("locator.highlight", options, ["style"]);
  const style = toCss(options.style ?? "");
  await send("locator.highlight", "element.highlight", { target, style });
  return disposer(() => hideHighlight(target));
}
