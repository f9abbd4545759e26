import type { Target } from "../elements/target.ts";
import { CallError, TimeoutError, messageOf } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { plain } from "../snapshot/escape.ts";

/** The call log's words for what an element was waiting for, and ours, with what to do about it. */
const OBSTACLES: [RegExp, string][] = [
  [
    /^(.*) intercepts pointer events$/,
    "is covered by $1, which intercepts pointer events. Close that or deal with it first.",
  ],
  [/^element is not enabled$/, "is disabled (not enabled). Do first what enables it."],
  [/^element is not editable$/, "is read-only (not editable). Look for another way to set it."],
  [
    /^element is inert$/,
    "is inert, as everything behind a modal dialog is. Close the dialog first.",
  ],
  [/^element is not visible$/, "is not visible. Open what holds it first."],
  [/^element is not stable$/, "keeps moving. Try again in a moment."],
  [
    /^element is outside of the viewport$/,
    "cannot be scrolled into view. Open what holds it first.",
  ],
  [/^did not find some options$/, "has no such option. Use one that a snapshot lists for it."],
  [/^option being selected is not enabled$/, "has that option disabled. Choose another."],
];

/** Playwright's words for an element of the wrong kind, and ours. */
const MISUSES: [RegExp, string][] = [
  [
    /not a <select> element/,
    "is not a native select. Click it, then click one of the options that appear.",
  ],
  [
    /not an <input>|cannot be filled/,
    "takes no text. Use select, check, upload or click, as its role suggests.",
  ],
  [/Not a checkbox or radio/, "is not a checkbox or a radio button. Click it instead."],
  [
    /Malformed value/,
    "refused the value. Write a date as 2025-01-31, a time as 14:30, and a range as a number within it.",
  ],
];

function withAdvice(error: unknown, target: Target): unknown {
  const [, advice] =
    MISUSES.find(([pattern]) => pattern.test(messageOf(error).split("\n")[0] ?? "")) ?? [];
  return advice && !(error instanceof CallError)
    ? new Error(`${target.describe()} ${advice}`)
    : error;
}

/** Runs an operation on a snapshot ID. If it times out, the error says why in a sentence. */
export async function explainObstacle<T>(
  progress: Progress,
  ms: number,
  target: Target,
  task: (progress: Progress) => Promise<T>,
): Promise<T> {
  try {
    return await progress.within(ms, task);
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw withAdvice(error, target);
    const fail = (why: string): CallError =>
      new CallError({
        kind: "execution",
        code: "execution_failed",
        name: error.name,
        message: `After ${ms} ms, ${why}`,
      });
    if ([...target.tab.sessions].some(({ waitingMs }) => waitingMs > ms / 2))
      throw fail(
        "the page had not answered, so the action may have happened. Take a snapshot before repeating it.",
      );
    const log = error.message.split("\n  - ").map((line) => line.replace(/^\d+ × /, ""));
    // An element that waits under a cover is scrolled about, so "not stable" may come last.
    const reasons = log
      .toReversed()
      .toSorted((one, other) => Number(one.endsWith("stable")) - Number(other.endsWith("stable")));
    for (const reason of reasons) {
      const [pattern, advice] = OBSTACLES.find(([each]) => each.test(reason)) ?? [];
      if (!pattern || !advice) continue;
      throw fail(`${target.describe()} ${plain(reason.replace(pattern, advice))}`);
    }
    throw error;
  }
}
