import type { Misuse, Obstacle } from "../../protocol/obstacles.ts";
import { MisuseError, obstacleOf } from "../elements/obstacles.ts";
import type { Target } from "../elements/target.ts";
import { CallError, TimeoutError, ignore } from "../kernel/errors.ts";
import { timeoutOf, type Progress } from "../kernel/progress.ts";
import { plain } from "../snapshot/escape.ts";
import { patiently } from "./action-effects.ts";
import { describeCover } from "./cover.ts";

const COVER_MS = 1_500;

const WITHOUT_STATE: Record<string, string> = {
  enabled: "is disabled (not enabled). Do first what enables it.",
  editable: "is read-only (not editable). Look for another way to set it.",
  "non-inert": "is inert, as everything behind a modal dialog is. Close the dialog first.",
  visible: "is not visible. Open what holds it first.",
  stable: "keeps moving. Try again in a moment.",
};

const OBSTACLES = {
  outsideViewport: "cannot be scrolled into view. Open what holds it first.",
  noSuchOption: "has no such option. Use one that a snapshot lists for it.",
  optionDisabled: "has that option disabled. Choose another.",
  unhovered: "does not take the pointer. Click a point of a screenshot instead.",
  replaced: "keeps being replaced. Take a snapshot for current IDs.",
  frameReplaced: "is in a frame that keeps being replaced. Take a snapshot for current IDs.",
  frameDeaf: "is in a frame that the mouse does not reach. Try the keyboard.",
};

const MISUSES: Record<Misuse, string> = {
  notSelect:
    "is no select, combobox, listbox or picker. Click it, then click one of the options that appear.",
  takesNoText: "takes no text. Use select, check, upload or click, as its role suggests.",
  notToggle: "is not a checkbox or a radio button. Click it instead.",
  masked: "is masked, so a part of it cannot be replaced or selected. Fill all of it.",
  ownSelection:
    "is a code editor that draws its own selection. Use fill with replace, or Shift and the arrow keys.",
  badValue:
    "refused the value. Write a date as 2025-01-31, a time as 14:30, a number in digits, and a range as a number within it.",
};

/** A failure that a sentence explains, and that so needs no call log. */
export function explained(message: string, name = "Error"): CallError {
  return new CallError({ kind: "execution", code: "execution_failed", name, message });
}

async function adviceOn(
  progress: Progress,
  target: Target,
  obstacle: Obstacle,
): Promise<string | undefined> {
  if (obstacle.kind === "lacksState") return WITHOUT_STATE[obstacle.state];
  if (obstacle.kind !== "covered") return OBSTACLES[obstacle.kind];
  let cover: string | undefined;
  await patiently(
    progress,
    COVER_MS,
    async (step) => (cover = await describeCover(step, target)),
  ).catch(ignore);
  return `is covered by ${cover ?? plain(obstacle.by)}, which intercepts pointer events. Close that or deal with it first.`;
}

/** Stops `step` once `ms` have passed since `start`, or if that fails. */
function limit(step: Progress, ms: number, start: Promise<unknown>): void {
  start.then(
    () => step.renew(ms, timeoutOf(ms)),
    (error: Error) => step.stop(error),
  );
}

/**
 * Runs an operation on a snapshot ID. If it times out, the error says why in a sentence. Its time
 * counts from when `ready` settles.
 */
export async function explainObstacle<T>(
  progress: Progress,
  ms: number,
  target: Target,
  task: (progress: Progress) => Promise<T>,
  ready: Promise<unknown> = Promise.resolve(),
): Promise<T> {
  try {
    return await progress.within(0, (step) => {
      limit(step, ms, ready);
      return task(step);
    });
  } catch (error) {
    if (error instanceof MisuseError)
      throw explained(`${target.describe()} ${MISUSES[error.misuse]}`);
    if (!(error instanceof TimeoutError)) throw error;
    const fail = (why: string): CallError => explained(`After ${ms} ms, ${why}`, error.name);
    if ([...target.tab.sessions].some(({ waitingMs }) => waitingMs > ms / 2))
      throw fail(
        "the page had not answered, so the action may have happened. Take a snapshot before repeating it.",
      );
    const obstacle = obstacleOf(target);
    const advice = obstacle && (await adviceOn(progress, target, obstacle));
    throw advice ? fail(`${target.describe()} ${advice}`) : error;
  }
}
