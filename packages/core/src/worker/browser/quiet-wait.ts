import { ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Tab } from "./model.ts";

const QUIET_MS = 400;
const POLL_MS = 25;

/** Waits until the main document has been loaded and unchanged for 400 ms, and at most `ms`. */
export async function quietWait(progress: Progress, tab: Tab, ms: number): Promise<void> {
  const watching = async (step: Progress): Promise<void> => {
    // The first answer is not believed: the change that the code waits for may not have begun.
    for (let pause = 0, calls = 0; ; calls++) {
      await step.sleep(pause);
      const quietMs = await tab.mainFrame
        .world(step)
        .then((world) => world.call(step, "quietMs", undefined))
        .catch(ignore);
      const missing = QUIET_MS - (calls === 0 || tab.mainFrame.pending ? 0 : (quietMs ?? 0));
      if (missing <= 0) return;
      pause = Math.max(missing, POLL_MS);
    }
  };
  await progress.within(ms, watching).catch((error: unknown) => progress.tolerate(error));
}
