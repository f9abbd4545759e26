import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { createFacade, facadeInstructions, facadeTools } from "@stagehand-facade/core";
import { afterAll, describe, expect, test } from "vitest";
import { startModelServer } from "../model-server/index.ts";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { driversOf } from "./drivers/index.ts";
import { nextCalls, scenarios } from "./scenario.ts";

const { ADAPTERS, TEST_TIER } = process.env;
const everything = TEST_TIER === "all";
const adapters = ADAPTERS?.split(",") ?? Object.keys(driversOf);
const drivers = (await Promise.all(adapters.map((name) => driversOf[name]()))).flat();
const answer = "The scripted model has finished.";
const imageSignatures = { "image/png": "iVBORw0KGgo", "image/jpeg": "/9j/" };
// Longer than any test, so that only an abort can end an endless run.
const runMs = 600_000;
const artifactRoot = mkdtempSync(join(tmpdir(), "facade-artifacts-"));

/** One browser serves every scenario but those that kill it. */
const shared = openFacade();
/**
 * An adapter is given the same result by a call that loses the browser and by a later one. So outside
 * the tier `all`, only the first scenario that kills a browser does, and the rest meet its facade.
 */
let killed;

function openFacade() {
  const browsers = new MarkedBrowsers();
  const facade = createFacade({
    browser: { args: browsers.args },
    timeouts: { runMs },
    artifactRoot,
  });
  return { browsers, facade };
}

async function closeFacade({ browsers, facade }) {
  browsers.running();
  await facade.close();
  await browsers.gone();
}

afterAll(async () => {
  for (const driver of drivers) await driver.close?.();
  await Promise.all([shared, killed].filter(Boolean).map(closeFacade));
  rmSync(artifactRoot, { recursive: true });
});

async function browserFor(scenario, driver) {
  if (driver.ownBrowser) return { browsers: new MarkedBrowsers() };
  if (scenario.interrupt !== "kill") return shared;
  if (killed?.facade.sessionLoss && !everything) return killed;
  if (killed) await closeFacade(killed);
  return (killed = openFacade());
}

async function play(scenario, driver, skipped) {
  const { browsers, facade } = await browserFor(scenario, driver);
  const interruptible = scenario.interrupt !== undefined && !facade?.sessionLoss;
  const flags = [...browsers.flags, `--run-timeout-ms=${runMs}`, `--artifact-root=${artifactRoot}`];
  await using site = await startTeaRoom();
  await using model = await startModelServer(async ({ results }) => {
    const calls = nextCalls(scenario, results, site.url);
    if (calls.length > 0) return { calls };
    if (driver.ownBrowser) browsers.running();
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
    .run({ modelUrl: model.url, facade, flags, signal: abort.signal, stopOnLoss })
    .catch((error) => {
      if (!abort.signal.aborted) throw error;
    });

  if (driver.ownBrowser) {
    await browsers.gone();
  } else if (scenario.interrupt === "abort") {
    // Calls are serialised, so this one shows that the endless one has stopped.
    expect(await facade.run("return 'free'")).toBe("free");
  }
  expect(model.errors).toEqual([]);
  expect(interrupted).toBe(interruptible);
  return { text, requests: model.requests, orders: site.orders };
}

function check(scenario, driver, { text, requests, orders }) {
  if (scenario.advertises) checkAdvertised(requests[0]);
  if (scenario.endsEarly) {
    expect(requests).not.toEqual([]);
    return expect(text).not.toBe(answer);
  }

  const steps = scenario.turns.flat();
  const { results } = requests.at(-1);
  for (const [index, result] of results.entries()) checkResult(steps[index], result, driver);
  expect(results.map(({ name }) => name)).toEqual(steps.map(({ tool }) => tool));
  expect(text).toBe(answer);
  expect(orders).toEqual(scenario.orders ?? []);
}

function checkAdvertised({ tools, prompt }) {
  expect(prompt).toContain(facadeInstructions());
  for (const tool of facadeTools()) {
    const shown = tools.find(({ name }) => name === tool.name);
    expect(bare(shown)).toEqual({ ...bare(tool), address: expect.anything() });
  }
}

/** pi adds an empty list of required fields to a schema, and eve closes each of its objects. */
function bare(tool) {
  return JSON.parse(JSON.stringify(tool), (key, value) =>
    key === "additionalProperties" || (key === "required" && value.length === 0)
      ? undefined
      : value,
  );
}

function checkResult(
  { fails = false, says = [], image, length },
  { text, images, isError },
  driver,
) {
  // Only core writes this, so the framework has not answered in its place.
  expect(/Failed \(\w+\)/.test(text), text).toBe(fails);
  if (isError !== undefined)
    expect(isError, text).toBe(fails && !driver.losesErrorMark?.test(text));
  for (const words of says) expect(text).toContain(words);
  expect(text).not.toContain('"isError"');
  expect(images.map(({ mimeType }) => mimeType)).toEqual(image ? [image] : []);
  if (image) expect(images[0].data.startsWith(imageSignatures[image])).toBe(true);
  if (length) expect(text.length).toSatisfy((size) => size >= length[0] && size <= length[1]);
}

const scenariosOf = ({ byDefault, scenarios: own = scenarios }) =>
  own.filter(({ name }) => everything || (byDefault?.includes(name) ?? true));
const playing = drivers.filter((driver) => scenariosOf(driver).length > 0);

describe.each(playing.map((driver) => [driver.adapter, driver.variant, driver]))(
  "%s (%s)",
  (adapter, _, driver) => {
    for (const scenario of scenariosOf(driver)) {
      test(scenario.name, async ({ skip }) => {
        const reason = scenario.skip?.[adapter];
        const outcome = await play(scenario, driver, reason !== undefined);
        if (!reason) return check(scenario, driver, outcome);
        expect(() => check(scenario, driver, outcome), "This passes now. Remove its skip.").toThrow(
          expect.objectContaining({ name: "AssertionError" }),
        );
        skip(reason);
      });
    }
  },
);

test("every skip names an adapter, and every driver's choice a scenario", () => {
  expect(Object.keys(driversOf)).toEqual(
    expect.arrayContaining(scenarios.flatMap(({ skip = {} }) => Object.keys(skip))),
  );
  expect(scenarios.map(({ name }) => name)).toEqual(
    expect.arrayContaining(drivers.flatMap(({ byDefault = [] }) => byDefault)),
  );
});
