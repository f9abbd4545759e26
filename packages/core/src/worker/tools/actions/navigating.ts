import * as navigation from "../../browser/navigation.ts";
import { inputError } from "../../kernel/errors.ts";
import { hint } from "../../kernel/hint.ts";
import type { Progress } from "../../kernel/progress.ts";
import { Traffic } from "../../features/network/traffic.ts";
import type { Performer, ActionContext } from "./action-context.ts";

function navigate<T>({ call }: ActionContext, task: (step: Progress) => Promise<T>): Promise<T> {
  return call.progress.within(call.settings.timeouts.navigationMs, task);
}

export const goto: Performer<"goto"> = (context, { url, newTab }) =>
  navigate(context, async (step) => {
    const { browser } = context.call;
    // A refused address must not leave an empty tab behind.
    browser.policy.checkUrl(url);
    const where = newTab ? await browser.newTab(step) : context.tab;
    context.follow(where);
    await navigation.goto(step, where.mainFrame, url, { waitUntil: "commit" });
  });

async function traverse(context: ActionContext, delta: number): Promise<void> {
  if (await navigate(context, (step) => navigation.traverse(step, context.tab, delta, "commit")))
    return;
  throw new Error(`There is no ${delta < 0 ? "earlier" : "later"} page in this tab. Use goto.`);
}

export const back: Performer<"back"> = (context) => traverse(context, -1);

export const forward: Performer<"forward"> = (context) => traverse(context, 1);

export const reload: Performer<"reload"> = async (context, { dialog }) => {
  // A person is asked first, but the protocol would send the form again unasked.
  const { mainFrame, browser } = context.tab;
  const request = browser.feature(Traffic).document(mainFrame, mainFrame.loaderId);
  if (dialog !== "accept" && request?.method === "POST") {
    throw new Error(
      `This page answered a form, and reloading would send that form again. To do so, add ${hint.fields({ dialog: "accept" })}. Otherwise use goto.`,
    );
  }
  await navigate(context, (step) => navigation.reload(step, context.tab, "commit"));
};

export const tab: Performer<"tab"> = async (context, { index, close }) => {
  const { browser, progress } = context.call;
  const chosen = index === undefined ? context.tab : browser.pages[index];
  if (!chosen) {
    throw inputError(
      "invalid_input",
      `There is no tab ${index}. Use an index from 0 to ${browser.pages.length - 1}.`,
    );
  }
  if (!close) return browser.activate(progress, chosen);
  await navigate(context, (step) => browser.closeTab(step, chosen));
  // Chromium picks a neighbour, where we go back to the tab that was current before.
  if (browser.current) await browser.activate(progress, browser.current);
};
