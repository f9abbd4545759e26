import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { createFacade, facadeInstructions, facadeTools } from "@stagehand-facade/core";
import { afterAll, describe, expect, test } from "vitest";
import { startModelServer } from "../model-server/index.ts";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { claudeAgentSdk, mcp } from "./drivers/claude.ts";
import { codex } from "./drivers/codex.ts";
import { mastra } from "./drivers/mastra.ts";
import { vercelAi } from "./drivers/vercel-ai.ts";
import { nextCalls, scenarios } from "./scenario.ts";

const drivers = [...vercelAi, ...mastra, claudeAgentSdk, mcp, codex];
const answer = "The scripted model has finished.";
const imageSignatures = { "image/png": "iVBORw0KGgo", "image/jpeg": "/9j/" };
// Longer than any test, so that only an abort can end an endless run.
const runMs = 600_000;
const artifactRoot = mkdtempSync(join(tmpdir(), "facade-artifacts-"));

/** One browser serves every scenario until one of them kills it. */
let shared = openFacade();

function openFacade() {
  const browsers = new MarkedBrowsers();
  const facade = createFacade({
    browser: { args: browsers.args },
    timeouts: { runMs },
    artifactRoot,
  });
  return { browsers, facade };
}

async function closeFacade() {
  shared.browsers.running();
  await shared.facade.close();
  await shared.browsers.gone();
}

afterAll(async () => {
  await closeFacade();
  rmSync(artifactRoot, { recursive: true });
});

async function play(scenario, driver, skipped) {
  // Codex starts the executable, which has a browser of its own.
  const browsers = driver === codex ? new MarkedBrowsers() : shared.browsers;
  const flags = [...browsers.flags, `--run-timeout-ms=${runMs}`, `--artifact-root=${artifactRoot}`];
  await using site = await startTeaRoom();
  await using model = await startModelServer(async ({ results }) => {
    const calls = nextCalls(scenario, results, site.url);
    if (calls.length > 0) return { calls };
    if (driver === codex) browsers.running();
    // Codex may send this request before it is stopped. Answering at once would be a race.
    if (scenario.endsEarly && !skipped) await delay(30_000, undefined, { ref: false });
    return { text: answer };
  });

  const abort = new AbortController();
  let interrupted = false;
  void site.interrupted.then(() => {
    interrupted = browsers.running().length === 1;
    if (scenario.interrupt === "kill") browsers.kill();
    else abort.abort();
  });
  const stopOnLoss = !scenario.ignoresLoss;
  const text = await driver
    .run({ modelUrl: model.url, facade: shared.facade, flags, signal: abort.signal, stopOnLoss })
    .catch((error) => {
      if (!abort.signal.aborted) throw error;
    });

  if (driver === codex) {
    await browsers.gone();
  } else if (scenario.interrupt === "kill") {
    await closeFacade();
    shared = openFacade();
  } else if (scenario.interrupt === "abort") {
    // Calls are serialised, so this one shows that the endless one has stopped.
    expect(await shared.facade.run("return 'free'")).toBe("free");
  }
  expect(model.errors).toEqual([]);
  expect(interrupted).toBe(scenario.interrupt !== undefined);
  return { text, requests: model.requests, orders: site.orders };
}

function check(scenario, { text, requests, orders }) {
  if (scenario.advertises) checkAdvertised(requests[0]);
  if (scenario.endsEarly) return expect(text).not.toBe(answer);

  const steps = scenario.turns.flat();
  const { results } = requests.at(-1);
  for (const [index, result] of results.entries()) checkResult(steps[index], result);
  expect(results.map(({ name }) => name)).toEqual(steps.map(({ tool }) => tool));
  expect(text).toBe(answer);
  expect(orders).toEqual(scenario.orders ?? []);
}

function checkAdvertised({ tools, prompt }) {
  expect(prompt).toContain(facadeInstructions());
  for (const tool of facadeTools()) {
    expect(tools).toContainEqual({ ...tool, address: expect.anything() });
  }
}

function checkResult({ fails = false, says = [], image, length }, { text, images, isError }) {
  // Only core writes this, so the framework has not answered in its place.
  expect(/Failed \(\w+\)/.test(text), text).toBe(fails);
  if (isError !== undefined) expect(isError, text).toBe(fails);
  for (const words of says) expect(text).toContain(words);
  expect(text).not.toContain('"isError"');
  expect(images.map(({ mimeType }) => mimeType)).toEqual(image ? [image] : []);
  if (image) expect(images[0].data.startsWith(imageSignatures[image])).toBe(true);
  if (length) expect(text.length).toSatisfy((size) => size >= length[0] && size <= length[1]);
}

describe.each(drivers.map((driver) => [driver.adapter, driver.variant, driver]))(
  "%s (%s)",
  (adapter, _, driver) => {
    for (const scenario of scenarios) {
      test(scenario.name, async ({ skip }) => {
        const reason = scenario.skip?.[adapter];
        const outcome = await play(scenario, driver, reason !== undefined);
        if (!reason) return check(scenario, outcome);
        expect(() => check(scenario, outcome), "This passes now. Remove its skip.").toThrow();
        skip(reason);
      });
    }
  },
);

test("every skip names an adapter", () => {
  const adapters = drivers.map(({ adapter }) => adapter);
  expect(adapters).toEqual(
    expect.arrayContaining(scenarios.flatMap(({ skip = {} }) => Object.keys(skip))),
  );
});
