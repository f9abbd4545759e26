import { ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { afterInput, settleNavigation } from "../tabs/navigation.ts";
import type { Tab } from "../tabs/tab.ts";
import { actOp } from "./attempts.ts";
import type { Target } from "./target.ts";

export interface KeyOptions {
  delay?: number;
  force?: boolean;
  /** Fail, rather than type into another element to which the page moves the focus. */
  keepFocus?: boolean;
}

export async function fill(
  progress: Progress,
  target: Target,
  value: string,
  options: KeyOptions = {},
): Promise<void> {
  const { force, keepFocus } = options;
  const { value: needsInput } = await actOp(progress, target, "fill", { value, force, keepFocus });
  if (!needsInput) return;
  const { keyboard } = target.tab;
  await (value ? keyboard.insertText(progress, value) : keyboard.press(progress, "Delete"));
}

export async function type(
  progress: Progress,
  target: Target,
  text: string,
  options: KeyOptions = {},
): Promise<void> {
  await actOp(progress, target, "focus", { resetSelection: true, keepFocus: options.keepFocus });
  await target.tab.keyboard.type(progress, text, options.delay);
}

/** Presses a key wherever the focus is, and learns of any navigation that this asks for. */
export async function pressKey(
  progress: Progress,
  tab: Tab,
  key: string,
  delay?: number,
): Promise<void> {
  tab.refusal = undefined;
  await tab.keyboard.press(progress, key, delay);
  await afterInput(progress, tab, tab.session.send("Page.enable").catch(ignore));
}

export async function press(
  progress: Progress,
  target: Target,
  key: string,
  options: KeyOptions & { noWaitAfter?: boolean } = {},
): Promise<void> {
  await actOp(progress, target, "focus", { resetSelection: true, keepFocus: options.keepFocus });
  await pressKey(progress, target.tab, key, options.delay);
  if (!options.noWaitAfter) await settleNavigation(progress, target.tab);
}
