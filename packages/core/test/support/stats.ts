import type { Stagehand } from "@browserbasehq/stagehand";
import { onTestFinished } from "vitest";
import { borrow } from "../../src/host/browser/browser-source.ts";
import { CallRunner } from "../../src/host/call/call-runner.ts";
import { StagehandFacadeTools } from "../../src/index.ts";

/** A facade for one test, with the counts of what its worker holds. */
export function withStats(stagehand: Stagehand) {
  const runner = new CallRunner(borrow(stagehand), { keeperPage: false });
  const tools = new StagehandFacadeTools(runner);
  onTestFinished(() => tools.close());
  async function stats() {
    const link = await runner.session.link();
    const counts = await runner.session.request(link, { op: "stats", settings: link.settings });
    return counts as Record<string, number>;
  }
  return { tools, stats };
}
