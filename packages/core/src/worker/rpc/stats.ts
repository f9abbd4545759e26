import type { Browser } from "../browser/model.ts";
import { Sandbox } from "../code/sandbox.ts";
import { inOwnSession } from "../kernel/own-session.ts";
import { visitsEnded } from "../kernel/visits.ts";

/** Counts of what the worker holds. None of them may grow with the number of calls. */
export async function collectStats(browser: Browser): Promise<Record<string, number>> {
  const { root, sessions } = browser.connection;
  const { targetInfos } = await root.send("Target.getTargets", {});
  // Work between calls may be under way, and what it has borrowed is not held.
  await visitsEnded();
  const frames = [...browser.tabs.values()].flatMap((tab) => [...tab.frames.values()]);
  const counts = {
    targets: targetInfos.length,
    sessions: sessions.size,
    listeners: [browser, ...sessions.values()].reduce(
      (sum, emitter) => sum + emitter.listenerCount,
      0,
    ),
    worlds: frames.flatMap((frame) => Object.values(frame.worlds)).length,
  };
  const { usedSize } = await inOwnSession(browser.connection, async (own) => {
    await own.send("HeapProfiler.collectGarbage");
    return own.send("Runtime.getHeapUsage");
  });
  return { ...counts, heapBytes: usedSize, directPorts: Number(browser.feature(Sandbox).direct) };
}
