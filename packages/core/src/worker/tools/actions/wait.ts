import { Recovery } from "../../features/recovery/recovery.ts";
import { inputError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { quote } from "../../kernel/quote.ts";
import { captureView } from "../../snapshot/capture.ts";
import type { View, ViewItem } from "../../snapshot/view.ts";
import { SPARE_MS, patiently } from "../action-effects.ts";
import type { Performer } from "./action-context.ts";
import { asOnPage } from "../../snapshot/escape.ts";

const POLL_MS = 50;

function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().replaceAll(/\s+/g, " ").trim();
}

/** What was just typed into a search field is not the result that is waited for. */
function shownValue({ role, states, value }: ViewItem): string | undefined {
  return /^(textbox|searchbox|combobox)$/.test(role) && states?.includes("focused")
    ? undefined
    : value;
}

/** The page's own words as a snapshot shows them, so that a model can wait for whatever it can read. */
function wordsOf({ lines }: View): string {
  const words = lines.flatMap(({ parts }) =>
    parts.flatMap((part) =>
      typeof part === "string" ? part : [part.name, part.text, shownValue(part)],
    ),
  );
  // Punctuation that follows a link is a part of its own.
  return fold(words.join(" "));
}

function has(words: string, text: string): boolean {
  const tight = (each: string): string => each.replaceAll(/ ?([^\p{L}\p{N} ]) ?/gu, "$1");
  return tight(words).includes(tight(fold(asOnPage(text))));
}

export const wait: Performer<"wait"> = async ({ call }, { text, gone, ms }) => {
  const { browser, progress } = call;
  const left = Math.max(progress.deadline - Date.now() - SPARE_MS, 0);
  if (text === undefined && gone === undefined) {
    if (ms === undefined || ms <= left) return progress.sleep(ms ?? 0);
    throw inputError(
      "invalid_input",
      `This call has ${left} ms left, so it cannot wait for ${ms}. Wait for less, in several calls.`,
    );
  }
  const limit = Math.min(ms ?? call.settings.timeouts.elementMs, left);
  // The deadline moves while a person has the browser, and so must this.
  const early = progress.deadline - Date.now() - limit;
  const end = (): number => progress.deadline - early;
  let unmet = "the page could not be read";
  const look = async (step: Progress): Promise<boolean> => {
    const tab = await browser.feature(Recovery).currentTab(step);
    const view = await captureView(step, tab, true);
    const words = wordsOf(view);
    if (text !== undefined && !has(words, text)) unmet = `the page does not show ${quote(text)}`;
    else if (gone !== undefined && has(words, gone)) unmet = `the page still shows ${quote(gone)}`;
    // Between two documents, everything is gone for a moment.
    else if (text === undefined && view.loading) unmet = "the page is still loading";
    else return true;
    return false;
  };
  let met = false;
  // However short the limit, one whole look is allowed.
  await patiently(progress, Math.max(limit, call.settings.timeouts.actionMs), async (step) => {
    for (;;) {
      const start = Date.now();
      const isLast = start >= end();
      met = await look(step);
      if (met || isLast) return;
      // A large page is left half of its time.
      await step.sleep(Math.min(Math.max(Date.now() - start, POLL_MS), end() - Date.now()));
    }
  });
  if (!met) throw new Error(`After ${limit} ms, ${unmet}.`);
};
