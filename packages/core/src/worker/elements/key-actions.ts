import { afterInput, settleNavigation } from "../browser/navigation.ts";
import type { Tab } from "../browser/model.ts";
import { Keyboard } from "../features/input/keyboard.ts";
import { ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { quote } from "../kernel/quote.ts";
import { actOp } from "./attempts.ts";
import type { Target } from "./target.ts";

export interface KeyOptions {
  delay?: number;
  force?: boolean;
}

export async function fill(
  progress: Progress,
  target: Target,
  value: string,
  options: KeyOptions = {},
): Promise<void> {
  const { force } = options;
  const { tab } = target;
  const { value: outcome } = await actOp(progress, target, "fill", ({ world }) => ({
    value: tab.browser.secrets.reveal(value, world.frame),
    secret: tab.browser.secrets.isMentioned(value),
    force,
  }));
  if (outcome === "altered")
    tab.browser.notify(`fill: the field does not take ${quote(value)}. Read what it holds now.`);
  if (outcome !== "selected") return;
  await (value
    ? insertText(progress, tab, value)
    : tab.feature(Keyboard).press(progress, "Delete"));
}

/** Inserts text wherever the focus is. */
export async function insertText(progress: Progress, tab: Tab, text: string): Promise<void> {
  const { secrets } = tab.browser;
  const revealed = secrets.isMentioned(text)
    ? await secrets.revealToFocus(progress, tab, text)
    : text;
  await tab.feature(Keyboard).insertText(progress, revealed);
}

/** Types text wherever the focus is. */
export async function typeText(
  progress: Progress,
  tab: Tab,
  text: string,
  delay?: number,
): Promise<void> {
  const { secrets } = tab.browser;
  if (!secrets.isMentioned(text)) return tab.feature(Keyboard).type(progress, text, delay);
  // A page may move the focus after any key, as one does between the boxes of a one-time code.
  let first = true;
  for (const character of await secrets.revealToFocus(progress, tab, text)) {
    if (!first) await secrets.revealToFocus(progress, tab, text);
    first = false;
    await tab.feature(Keyboard).type(progress, character, delay);
  }
}

export async function type(
  progress: Progress,
  target: Target,
  text: string,
  options: KeyOptions = {},
): Promise<void> {
  await actOp(progress, target, "focus", { resetSelection: true });
  await typeText(progress, target.tab, text, options.delay);
}

/** Presses a key wherever the focus is, and learns of any navigation that this asks for. */
export async function pressKey(
  progress: Progress,
  tab: Tab,
  key: string,
  delay?: number,
): Promise<void> {
  tab.refusal = undefined;
  await tab.feature(Keyboard).press(progress, key, delay);
  await afterInput(progress, tab, tab.session.send("Page.enable").catch(ignore));
}

export async function press(
  progress: Progress,
  target: Target,
  key: string,
  options: KeyOptions & { noWaitAfter?: boolean } = {},
): Promise<void> {
  await actOp(progress, target, "focus", { resetSelection: true });
  await pressKey(progress, target.tab, key, options.delay);
  if (!options.noWaitAfter) await settleNavigation(progress, target.tab);
}
