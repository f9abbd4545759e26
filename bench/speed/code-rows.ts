/** The rows that run Playwright code. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Stagehand, localBrowser } from "@browserbasehq/stagehand";
import { StagehandFacadeTools, createFacade } from "@stagehand-facade/core";
import { LOCAL } from "../support/local.ts";
import { startAgentBrowser, type Cli } from "../support/peers.ts";
import {
  AGENT_BROWSER,
  PAUSE_MS,
  PLAYWRIGHT,
  PLAYWRIGHT_MCP,
  playwrightDriver,
  playwrightMcpDriver,
  scriptTrial,
} from "./drivers.ts";
import { OURS, compare, type Bench, type Row, type Trial } from "./measure.ts";
import { remoteBrowser } from "./remote.ts";
import { cellsScript, formScript, type Script } from "./scripts.ts";

const FIELDS = 20;
const EMPTY_BATCH = "An empty batch";

async function localTrials({ origin, own }: Bench, script: Script): Promise<Record<string, Trial>> {
  return {
    [OURS]: scriptTrial(own(createFacade({ browser: LOCAL })), origin, script),
    [PLAYWRIGHT]: scriptTrial(own(await playwrightDriver()), origin, script),
    [PLAYWRIGHT_MCP]: scriptTrial(own(await playwrightMcpDriver()), origin, script),
  };
}

/** It runs no Playwright code, so it gets the same steps as one batch of its own commands. */
function agentBrowserForm(cli: Cli, origin: string, { path, done }: Script): Trial {
  const numbers = (count: number): number[] => Array.from({ length: count }, (_, n) => n + 1);
  const commands = [
    ...numbers(FIELDS).map((n) => `find label "Field ${n}." fill "value ${n}"`),
    ...numbers(FIELDS / 2).map((n) => `find role button click --name "Step ${n}."`),
  ];
  return {
    before: () => cli.call("open", origin + path).then(() => sleep(PAUSE_MS)),
    work: () => cli.call("batch", ...commands),
    check: async () => assert.equal((await cli.call("eval", done)).trim(), "true"),
  };
}

export async function form(bench: Bench): Promise<Row> {
  const script = formScript(FIELDS);
  const figures = await compare(9, {
    ...(await localTrials(bench, script)),
    [AGENT_BROWSER]: agentBrowserForm(bench.own(startAgentBrowser()), bench.origin, script),
  });
  return {
    work: "Form: 20 fills, 10 clicks",
    unit: "ms",
    figures,
    target: { peer: PLAYWRIGHT, ratio: 0.45 },
  };
}

async function atOnce(bench: Bench, work: string, script: Script, ratio: number): Promise<Row> {
  const figures = await compare(15, await localTrials(bench, { ...script, atOnce: true }));
  return { work, unit: "ms", figures, target: { peer: PLAYWRIGHT, ratio } };
}

export function formAtOnce(bench: Bench): Promise<Row> {
  return atOnce(bench, "The form, straight after its load", formScript(FIELDS), 0.45);
}

export function cellsAtOnce(bench: Bench): Promise<Row> {
  return atOnce(bench, "The cells, straight after their load", cellsScript(200), 0.9);
}

export async function remoteForm({ origin, own }: Bench): Promise<Row> {
  const script = { ...formScript(FIELDS), atOnce: true };
  const { far } = own(await remoteBrowser(50));
  const figures = await compare(3, {
    [OURS]: scriptTrial(own(createFacade({ browser: far })), origin, script),
    [PLAYWRIGHT]: scriptTrial(
      own(await playwrightDriver(own(await remoteBrowser(50)).far)),
      origin,
      script,
    ),
    [PLAYWRIGHT_MCP]: scriptTrial(
      own(await playwrightMcpDriver(own(await remoteBrowser(50)).far)),
      origin,
      script,
    ),
  });
  return {
    work: "The form, browser 50 ms away",
    unit: "ms",
    figures,
    target: { peer: PLAYWRIGHT, ratio: 0.05 },
  };
}

/** With `cdpUrl` set, the worker looks for no way round the gateway, as if there were none. */
export async function gatewayForm({ origin, own }: Bench): Promise<Row> {
  const script = formScript(FIELDS);
  const far = async (): Promise<string> => own(await remoteBrowser(50)).far;
  const url = await far();
  const figures = await compare(2, {
    [OURS]: scriptTrial(own(createFacade({ browser: url, cdpUrl: url })), origin, script),
    [PLAYWRIGHT]: scriptTrial(own(await playwrightDriver(await far())), origin, script),
  });
  return {
    work: "The same, worker behind the gateway",
    unit: "ms",
    figures,
    target: { peer: PLAYWRIGHT, ratio: 1 },
  };
}

export async function cells(bench: Bench): Promise<Row> {
  const figures = await compare(9, await localTrials(bench, cellsScript(200)));
  return {
    work: "200 cells, one by one",
    unit: "ms",
    figures,
    target: { peer: PLAYWRIGHT, ratio: 0.9 },
  };
}

export async function constant({ own }: Bench): Promise<Row> {
  const browser = own(await localBrowser.launch({ ...LOCAL, headless: true }));
  const stagehand = await Stagehand.create({ browser, logging: { level: "off" } });
  const batch = stagehand.experimentalBatch.bind(stagehand);
  const tools = own(new StagehandFacadeTools(stagehand));
  await tools.run("return 0");
  await sleep(2_000);

  let batches = 0;
  stagehand.experimentalBatch = new Proxy(batch, {
    apply: (send, self, args) => ((batches += 1), Reflect.apply(send, self, args) as unknown),
  });
  const figures = await compare(41, {
    [OURS]: {
      before: () => sleep(PAUSE_MS / 2, (batches = 0)),
      work: () => tools.run("return 42"),
      check: (result) => assert.deepEqual({ result, batches }, { result: 42, batches: 1 }),
    },
    [EMPTY_BATCH]: {
      before: () => sleep(PAUSE_MS / 2),
      work: () => batch(async () => 42),
      check: (result) => assert.equal(result, 42),
    },
  });
  const hurried = await compare(41, {
    [OURS]: { work: () => tools.run("return 42"), check: (result) => assert.equal(result, 42) },
  });
  const remark = `A constant run is one batch. With no pause between runs it takes ${hurried[OURS]?.median.toFixed(1)} ms, because the next run's thread is then not ready.`;
  return {
    work: "A run that returns a constant",
    unit: "ms",
    figures,
    target: { peer: EMPTY_BATCH, ratio: 2 },
    remark,
  };
}
