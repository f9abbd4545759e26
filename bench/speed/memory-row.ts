/** What a browser costs while it waits, and how many of a pool's fit on a machine. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createFacadePool } from "@stagehand-facade/core";
import { LOCAL } from "../support/local.ts";
import { descendantsOf, megabytesOf, processorMsOf } from "../support/processes.ts";
import { PLAYWRIGHT_MCP } from "./drivers.ts";
import { OURS, summarise, type Bench, type Row } from "./measure.ts";
import { STARTERS } from "./mcp-tools.ts";

const AT_ONCE = 3;
/** Both hosts' V8 has given back its garbage by then. */
const SETTLE_MS = 25_000;
const WATCH_MS = 10_000;
const KEYS = 8;
const MACHINE_MB = 8_192;
/** For the system, and for the host's own peaks. */
const RESERVED_MB = 1_024;

const totalOf = (of: (pid: number) => number): number =>
  descendantsOf(process.pid).reduce((sum, pid) => sum + of(pid), 0);

async function idle(name: string, origin: string): Promise<{ megabytes: number; words: string }> {
  const start = STARTERS[name];
  assert.ok(start);
  const tools = await Promise.all(Array.from({ length: AT_ONCE }, start));
  try {
    for (const tool of tools) {
      await tool.open(`${origin}/form-20`);
      assert.match(await tool.snapshot(), tool.button("Step 10."));
    }
    await sleep(SETTLE_MS);
    const before = totalOf(processorMsOf);
    await sleep(WATCH_MS);
    const percent = (100 * (totalOf(processorMsOf) - before)) / WATCH_MS / AT_ONCE;
    const processes = descendantsOf(process.pid).length / AT_ONCE;
    return {
      megabytes: totalOf(megabytesOf) / AT_ONCE,
      words: `${processes.toFixed(0)} processes and ${percent.toFixed(2)}% of a core for ${name}`,
    };
  } finally {
    await Promise.all(tools.map((tool) => tool.close()));
  }
}

/** Each browser is measured straight after its calls, before it has rested. */
async function fit(origin: string): Promise<string> {
  await using pool = createFacadePool({ browser: LOCAL, allowPrivate: true, max: KEYS });
  const use = async (key: string): Promise<void> => {
    await pool.for(key).run(`await page.goto("${origin}/library/functions.html")`);
    assert.match(await pool.for(key).snapshot(), /Built-in Functions/);
  };
  await use("0");
  const first = totalOf(megabytesOf);
  const keys = Array.from({ length: KEYS }, (_, n) => String(n));
  for (const key of keys.slice(1)) await use(key);
  await Promise.all(keys.map(use));
  const further = (totalOf(megabytesOf) - first) / (KEYS - 1);
  const count = 1 + Math.floor((MACHINE_MB - RESERVED_MB - first) / further);
  return `A pool's first browser at work takes ${first.toFixed(0)} MB and each further one ${further.toFixed(0)} MB, so ${count} fit in 8 GB.`;
}

export async function memory({ origin }: Bench): Promise<Row> {
  const ours = await idle(OURS, origin);
  const theirs = await idle(PLAYWRIGHT_MCP, origin);
  return {
    work: "An idle browser with its host",
    unit: "MB",
    figures: {
      [OURS]: summarise([ours.megabytes]),
      [PLAYWRIGHT_MCP]: summarise([theirs.megabytes]),
    },
    target: { peer: PLAYWRIGHT_MCP, ratio: 0.8 },
    remark: `An idle browser with its host is ${ours.words}, and ${theirs.words}. ${await fit(origin)}`,
  };
}
