import type { CallContext } from "../../browser/call-context.ts";
import type { Progress } from "../../kernel/progress.ts";
import { patiently } from "../action-effects.ts";

const POLL_MS = 25;

/** The page is not as the routine says. Both texts are in words, with what the page says quoted. */
export class Divergence extends Error {
  readonly expected: string;
  readonly found: string;

  constructor(expected: string, found: string) {
    super(`Expected ${expected}, and found ${found}.`);
    this.expected = expected;
    this.found = found;
  }
}

/** Looks until that gives something, or `ms` have passed. However short that is, one whole look is allowed. */
export async function waitFor<T>(
  call: CallContext,
  ms: number,
  look: (progress: Progress) => Promise<T | undefined>,
): Promise<T | undefined> {
  const { progress, settings } = call;
  // The call's own clock stands still while a person has the browser.
  const left = (): number => progress.deadline - Date.now();
  const end = left() - ms;
  let result: T | undefined;
  await patiently(progress, ms + settings.timeouts.navigationMs, async (step) => {
    for (;;) {
      const start = left();
      result = await look(step);
      if (result !== undefined || start <= end) return;
      // A large page is left half of its time.
      await step.sleep(Math.max(Math.min(start - left(), left() - end), POLL_MS));
    }
  });
  return result;
}
