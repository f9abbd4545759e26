import type { Browser } from "../browser/browser.ts";
import { Sandbox } from "../code/sandbox.ts";

/** Counts of what the worker holds. None of them may grow with the number of calls. */
export async function collectStats(browser: Browser): Promise<Record<string, number>> {
  const { root, sessions } = browser.connection;
  const { targetInfos } = await root.send("Target.getTargets", {});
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
  const self = targetInfos.find(({ url }) => url === location.href);
  const { sessionId } = await root.send("Target.attachToTarget", {
    targetId: self?.targetId ?? "",
    flatten: true,
  });
  const session = browser.connection.session(sessionId);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await root.send("Target.detachFromTarget", { sessionId });
  return { ...counts, heapBytes: usedSize, directPorts: Number(browser.feature(Sandbox).direct) };
}
