import type { Stagehand } from "@browserbasehq/stagehand";
import { onTestFinished } from "vitest";
import { borrow } from "../../src/host/browser/browser-source.ts";
import { Guard } from "../../src/host/call/guard.ts";
import { StagehandFacadeTools } from "../../src/index.ts";

/** A facade for one test, with the counts of what its worker holds. */
export function withStats(stagehand: Stagehand) {
  const guard = new Guard(borrow(stagehand), { keeperPage: false });
  const tools = new StagehandFacadeTools(guard);
  onTestFinished(() => tools.close());
  async function stats() {
    const link = await guard.session.link();
    const counts = await guard.session.request(link, { op: "stats", settings: link.settings });
    return counts as Record<string, number>;
  }
  return { tools, stats };
}
