/** The demo order as a routine: its replay against its exported script, and what recording it costs. */
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createFacade, toPlaywright, type Facade } from "@stagehand-facade/core";
import { startShop, type Shop } from "@stagehand-facade/example-shop";
import { shopperSteps } from "@stagehand-facade/example-support/shopper";
import { chromium, type Page } from "playwright-core";
import { CHROME, LOOPBACK_ONLY, VIEWPORT } from "../support/local.ts";
import { PAUSE_MS, PLAYWRIGHT } from "./drivers.ts";
import { compare, OURS, type Bench, type Row, type Trial } from "./measure.ts";

const ROUNDS = 7;
const UNRECORDED = "Without record";
/** From here, the script finds `playwright-core`. */
const FOLDER = join(import.meta.dirname, "../node_modules/.cache");

function facadeWith(record: boolean): Facade {
  return createFacade({ browser: { executablePath: CHROME, args: [LOOPBACK_ONLY] }, record });
}

async function shop(facade: Facade, { url }: Shop): Promise<void> {
  const steps = shopperSteps(url);
  for (let step = steps.next(); !step.done;) {
    const { content, isError } = await facade.call(step.value.name, step.value.input);
    const text = content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
    step = steps.next({ text, isError });
  }
}

/** Each round starts signed out, and must leave one more order at the shop. */
function orderTrial({ orders }: Shop, signOut: () => Promise<unknown>, work: Trial["work"]): Trial {
  let before = 0;
  return {
    async before() {
      await signOut();
      before = orders.length;
      await sleep(PAUSE_MS);
    },
    work,
    check: () => assert.equal(orders.length, before + 1),
  };
}

function facadeTrial(site: Shop, facade: Facade, work: Trial["work"]): Trial {
  return orderTrial(site, () => facade.run("await context.clearCookies()"), work);
}

export async function replay({ own }: Bench): Promise<Row> {
  const site = own(await startShop());
  const recorder = own(facadeWith(true));
  await shop(recorder, site);
  const routine = await recorder.routine();
  await recorder.close();
  const file = join(FOLDER, "order.mjs");
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, toPlaywright(routine, { module: "playwright-core" }));
  const script = (await import(pathToFileURL(file).href)) as { run(page: Page): Promise<unknown> };

  const facade = own(facadeWith(false));
  const browser = own(await chromium.launch({ executablePath: CHROME, args: [LOOPBACK_ONLY] }));
  const page = await (await browser.newContext({ viewport: VIEWPORT })).newPage();
  return {
    work: "Replay the demo order",
    unit: "ms",
    figures: await compare(ROUNDS, {
      [OURS]: facadeTrial(site, facade, () => facade.replay(routine)),
      [PLAYWRIGHT]: orderTrial(
        site,
        () => page.context().clearCookies(),
        () => script.run(page),
      ),
    }),
    target: { peer: PLAYWRIGHT, ratio: 0.6 },
    remark: `The routine has ${routine.steps.length} steps, and Playwright runs its exported script. Both wait 200 ms for each of the shop's searches.`,
  };
}

export async function recording({ own }: Bench): Promise<Row> {
  const site = own(await startShop());
  const trial = (facade: Facade): Trial => facadeTrial(site, facade, () => shop(facade, site));
  return {
    work: "Record the demo order",
    unit: "ms",
    figures: await compare(ROUNDS, {
      [OURS]: trial(own(facadeWith(true))),
      [UNRECORDED]: trial(own(facadeWith(false))),
    }),
    target: { peer: UNRECORDED, ratio: 1.1 },
  };
}
