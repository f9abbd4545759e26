/** The rows that use snapshots and IDs. */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { createFacade } from "@stagehand-facade/core";
import { LOCAL } from "../support/local.ts";
import { startOurMcp, startPlaywrightMcp } from "../support/peers.ts";
import { AGENT_BROWSER, PAUSE_MS, PLAYWRIGHT_MCP } from "./drivers.ts";
import { STARTERS, ours, playwrightMcp, type Tool } from "./mcp-tools.ts";
import { OURS, compare, summarise, type Bench, type Row, type Trial } from "./measure.ts";

const THINKING_MS = 3_000;
const LATE_START = "A start on the call";

async function trialsOf(
  make: (start: () => Promise<Tool>, name: string) => Promise<Trial>,
): Promise<Record<string, Trial>> {
  const trials: Record<string, Trial> = {};
  for (const [name, start] of Object.entries(STARTERS)) trials[name] = await make(start, name);
  return trials;
}

export async function click({ origin, own }: Bench): Promise<Row> {
  const trials = await trialsOf(async (start) => {
    const tool = own(await start());
    await tool.open(`${origin}/form-20`);
    const id = tool.button("Step 1.").exec(await tool.snapshot())?.[1] ?? "";
    let clicks = 0;
    return {
      before: () => sleep(PAUSE_MS),
      work: () => tool.click(id),
      check: async () =>
        assert.match(await tool.snapshot(), new RegExp(`Clicks:[^]*\\b${++clicks}\\b(?![-\\]])`)),
    };
  });
  return {
    work: "A click by ID, with its changes",
    unit: "ms",
    figures: await compare(21, trials),
    target: { peer: AGENT_BROWSER, ratio: 1 },
  };
}

/** Ours goes through the library, because a result for a model is held to its budget. */
function wholeSnapshots(): Pick<Tool, "open" | "snapshot" | "bePatient" | "close"> {
  const facade = createFacade({ browser: LOCAL });
  return {
    open: (url) => facade.run(`await page.goto("${url}")`),
    snapshot: () => facade.snapshot({ maxChars: 100_000_000 }),
    close: () => facade.close(),
  };
}

async function snapshotRow(
  { origin, own }: Bench,
  work: string,
  path: string,
  lastWords: string,
  rounds: number,
): Promise<Row> {
  const trials = await trialsOf(async (start, name) => {
    const tool = own(name === OURS ? wholeSnapshots() : await start());
    await tool.bePatient?.();
    return {
      before: () => tool.open(origin + path).then(() => sleep(PAUSE_MS)),
      work: () => tool.snapshot(),
      check: (text) =>
        assert.ok(String(text).includes(lastWords), `${name} left out the end of ${path}`),
    };
  });
  return {
    work,
    unit: "ms",
    figures: await compare(rounds, trials),
    target: { peer: PLAYWRIGHT_MCP, ratio: 0.5 },
  };
}

export function document(bench: Bench): Promise<Row> {
  return snapshotRow(
    bench,
    "Snapshot of functions.html",
    "/library/functions.html",
    "Python Software Foundation",
    5,
  );
}

export function rows(bench: Bench): Promise<Row> {
  return snapshotRow(bench, "Snapshot of 10,000 rows", "/table-10000", "user10000@example.com", 3);
}

export async function start({ origin }: Bench): Promise<Row> {
  const trials = await trialsOf(async (launch): Promise<Trial<[Tool, string]>> => ({
    before: () => sleep(4 * PAUSE_MS),
    async work() {
      const tool = await launch();
      await tool.open(`${origin}/form-20`);
      return [tool, await tool.snapshot()];
    },
    async check([tool, text]) {
      await tool.close();
      assert.match(text, tool.button("Step 10."));
    },
  }));
  return {
    work: "Start to first snapshot",
    unit: "ms",
    figures: await compare(7, trials),
    target: { peer: PLAYWRIGHT_MCP, ratio: 1 },
  };
}

/** The server has started with its client, and the model thinks before it makes its first call. */
export async function firstCall({ origin }: Bench): Promise<Row> {
  function trialOf(launch: () => Promise<Tool>): Trial {
    let tool: Tool;
    return {
      async before() {
        tool = await launch();
        await sleep(THINKING_MS);
      },
      work: () => tool.open(`${origin}/form-20`),
      async check() {
        const text = await tool.snapshot();
        await tool.close();
        assert.match(text, tool.button("Step 10."));
      },
    };
  }
  const figures = await compare(3, {
    [OURS]: trialOf(async () => ours(await startOurMcp("--warm"))),
    [PLAYWRIGHT_MCP]: trialOf(async () => playwrightMcp(await startPlaywrightMcp())),
  });
  return {
    work: "The first call, after 3 s of thought",
    unit: "ms",
    figures,
    target: { peer: PLAYWRIGHT_MCP, ratio: 0.25 },
  };
}

/** The adapter starts the browser when the model begins to write its call. */
export async function streamedCall({ origin }: Bench): Promise<Row> {
  const script = [join(import.meta.dirname, "streamed-call.ts"), `${origin}/form-20`];
  const waitWith = async (start: string): Promise<number> =>
    Number((await promisify(execFile)(process.execPath, [...script, start])).stdout);
  const [early, late]: [number[], number[]] = [[], []];
  for (let round = 0; round < 5; round++) {
    early.push(await waitWith("early"));
    late.push(await waitWith("late"));
  }
  return {
    work: "The first call in streamText",
    unit: "ms",
    figures: { [OURS]: summarise(early), [LATE_START]: summarise(late) },
    target: { peer: LATE_START, ratio: 0.4 },
  };
}
