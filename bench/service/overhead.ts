import { createFacadePool, type CallResult, type Facade } from "@stagehand-facade/core";
import { connectFacadePool } from "@stagehand-facade/core/client";
import { compare, type Figure, type Trial } from "../speed/measure.ts";
import { LOCAL } from "../support/local.ts";
import { startService } from "./service-process.ts";
import type { Site } from "./site.ts";

const TARGET_MS = 5;
const CALLS = {
  "run: return 1": ["run", { code: "return 1" }],
  "run: fill a field": ["run", { code: `await page.fill("input", String(Math.random()))` }],
  snapshot: ["snapshot", {}],
  screenshot: ["screenshot", {}],
} as const;

/** The same calls on a pool in this process and on one in another. Gives whether the target is met. */
export async function measureOverhead(site: Site, rounds: number): Promise<boolean> {
  const options = { browser: LOCAL, allowPrivate: true };
  const service = await startService(options);
  const local = createFacadePool(options);
  try {
    const url = `http://127.0.0.1:${service.port}`;
    const remote = await connectFacadePool({ url, token: service.token });
    for (const pool of [local, remote])
      await pool.for("ann").runActions([{ op: "goto", url: site.origin }]);
    console.log("| Call | Local, ms | Service, ms | More, ms | Ratio |\n| - | - | - | - | - |");
    let met = true;
    for (const [work, [tool, input]] of Object.entries(CALLS)) {
      const trial = (facade: Facade): Trial<CallResult> => ({
        work: () => facade.call(tool, input),
        check({ isError, content }) {
          if (isError) throw new Error(JSON.stringify(content));
        },
      });
      const figures = await compare(rounds, {
        here: trial(local.for("ann")),
        there: trial(remote.for("ann")),
      });
      const { here, there } = figures as Record<"here" | "there", Figure>;
      const more = there.median - here.median;
      const cells = [here.median, there.median, more].map((ms) => ms.toFixed(1));
      console.log(
        `| ${work} | ${cells.join(" | ")} | ${(there.median / here.median).toFixed(2)} |`,
      );
      met &&= more <= TARGET_MS;
    }
    console.log(
      `\nMedians of ${rounds}. At most ${TARGET_MS} ms more: ${met ? "met" : "missed"}.\n`,
    );
    return met;
  } finally {
    await Promise.all([local.close(), service.close()]);
  }
}
