import { createFacade } from "@stagehand-facade/core";
import { LOCAL } from "../support/local.ts";
import { Agent } from "./agent.ts";
import type { Half } from "./report.ts";
import type { Site } from "./site.ts";
import { measureUsage, median, medianUsage, type Usage } from "./usage.ts";

type Step = (agent: Agent) => Promise<unknown>;

/** Like an agent's, most calls read. */
const READS: Step[] = [
  (agent) => agent.look(),
  (agent) => agent.call("snapshot", { interactive: true }, /Send/),
  (agent) => agent.call("snapshot", { find: "Item 7" }, /Item 7/),
  (agent) => agent.call("snapshot", { diff: true }),
  (agent) => agent.run(`return await page.locator("td").allTextContents()`, /Item 19/),
  (agent) => agent.run(`page.on("console", () => {}); await page.evaluateHandle("document.body")`),
  (agent) => agent.run(`throw new Error("No stock")`, /Failed.*No stock/),
  (agent) => agent.call("run", { actions: [{ op: "click", id: "99-99" }] }, /Failed.*_id/),
  (agent) => agent.run("return (", /Failed.*syntax_error/),
];

/** One of these begins each round. */
const HEAVY: Step[] = [
  (agent) => agent.open(),
  (agent) => agent.call("screenshot", { type: "jpeg" }),
  (agent) => agent.run(`await page.click("#ask")`, /Sure\?/),
  (agent) =>
    agent.run(
      `const [help] = await Promise.all([page.waitForEvent("popup"), page.click("a")]); await help.close()`,
    ),
  (agent) => agent.run(`await page.click("#absent", { timeout: 20 })`, /Failed.*Timeout/),
];

/** 100 calls, so that every stretch of the run does the same work. */
const CYCLE: Step[] = HEAVY.flatMap((heavy, round) => [
  heavy,
  ...READS,
  (agent: Agent) => agent.order(round % 2 ? "code" : "actions"),
  ...READS,
]);

/** Compares the second tenth of the run with the last. The first is left to warming up. */
export async function soakCalls(site: Site, count: number): Promise<Half> {
  const facade = createFacade({ browser: LOCAL });
  const agent = new Agent(facade, site);
  const cycles = Math.max(3, Math.ceil(count / CYCLE.length));
  const tenth = Math.ceil(cycles / 10);

  async function stretch(length: number, measured: boolean): Promise<Usage> {
    const [samples, times]: [Usage[], number[]] = [[], []];
    for (let cycle = 0; cycle < length; cycle++) {
      for (const step of CYCLE) await step(agent);
      times.push(agent.durations.splice(0).reduce((sum, ms) => sum + ms) / CYCLE.length);
      if (measured) samples.push(await measureUsage());
    }
    return { ...medianUsage(samples), "Time per call, ms": median(times) };
  }

  await stretch(tenth, false);
  const start = await stretch(tenth, true);
  await stretch(cycles - 3 * tenth, false);
  const end = await stretch(tenth, true);
  await facade.close();
  return { title: `${cycles * CYCLE.length} calls on one browser`, start, end };
}
