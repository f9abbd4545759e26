import { createFacade } from "@stagehand-facade/core";
import { account } from "@stagehand-facade/example-shop";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startChangingShop } from "../src/changing-shop.ts";
import { loopbackOnly } from "../src/shopper.ts";
import { changeShop, HARMFUL, HARMLESS } from "./shop-changes.ts";

const BATCH = process.env.TEST_TIER === "all" ? 20 : 6;
const BATCHES = process.env.TEST_TIER === "all" ? [...Array(12).keys()] : [0];
const GOODS = ["Sencha Green Tea", "Cast Iron Teapot", "Morning Blend Coffee", "Jasmine Green Tea"];
const ALSO = "Stoneware Mug";

const shop = await startChangingShop();
const options = {
  browser: { args: [loopbackOnly] },
  record: true,
  secrets: { PASSWORD: { value: account.password, domains: ["127.0.0.1"] } },
};
const patient = createFacade(options);
// Only for a replay that must stop. On a busy machine, a page can take longer than this to answer.
const hasty = createFacade({ ...options, timeouts: { elementMs: 700 } });
afterAll(() => Promise.all([patient.close(), hasty.close(), shop.close()]));

async function serve(facade, variant) {
  const script = `<script>(${String(changeShop)})(${JSON.stringify(variant)})</script></body>`;
  shop.change((html) => html.replace("</body>", () => script));
  await facade.run(`await context.clearCookies();
    if (page.url().startsWith("http")) await page.evaluate(() => sessionStorage.clear())`);
}

/** With `plain`, the buttons have no labels of their own, so that only its row tells which is which. */
async function record(plain) {
  const [facade, good] = [patient, GOODS[0]];
  await serve(facade, { seed: 0, changes: [], plain, good });
  // A replay begins the recording anew.
  const start = [{ op: "goto", url: shop.url }];
  await facade.replay({ format: "stagehand-facade-routine", version: 1, inputs: {}, steps: start });
  await facade.runActions([{ op: "wait", text: "Add to basket" }]);
  const act = async (pattern, action = { op: "click" }) => {
    const [, id] = new RegExp(pattern, "s").exec(await facade.snapshot());
    await facade.runActions([{ ...action, id }]);
  };
  const ID = String.raw`\[(\d+-\d+)\]`;
  const buttonOf = (name) => (plain ? `${name}.*?${ID} button` : `${ID} button "\\w+ ${name}`);
  for (const name of [good, ALSO, good]) await act(buttonOf(name));
  await act(`${ID} link "Basket`);
  await act(buttonOf(good));
  await act(`${ID} link "Go to checkout`);
  await act(`${ID} textbox "Email`, { op: "fill", value: "ann@example.com" });
  await act(`${ID} \\w+ "Password`, { op: "fill", value: "%PASSWORD%" });
  await act(`${ID} button "Sign in`);
  const routine = await facade.routine({ inputs: { good, email: "ann@example.com" } });
  // Replays must wait for the goods by themselves.
  return { ...routine, steps: routine.steps.filter(({ op }) => op !== "wait") };
}

const routines = [];
beforeAll(async () => void routines.push(await record(false), await record(true)));

function variantOf(seed) {
  let state = seed * 7_919 + 13;
  const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count;
  const changes = Array.from({ length: 1 + below(4) }, () => HARMLESS[below(HARMLESS.length)]);
  const harm = seed % 3 === 2 ? HARMFUL[Math.floor(seed / 3) % HARMFUL.length] : undefined;
  return { seed, changes: [...changes, harm], harm, plain: below(3) > 0, good: GOODS[below(4)] };
}

test.each(BATCHES)(
  "on changed shops a replay is right or stops (batch %i)",
  { timeout: 300_000 },
  async (batch) => {
    const [wrong, stopped] = [[], []];
    let harmless = 0;
    for (let seed = batch * BATCH; seed < (batch + 1) * BATCH; seed++) {
      const variant = variantOf(seed);
      const { good, harm, plain } = variant;
      const facade = harm ? hasty : patient;
      await serve(facade, variant);
      const inputs = { good, email: `user${seed}@example.com` };
      const error = await facade.replay(routines[Number(plain)], { inputs }).then(
        () => {},
        (it) => it,
      );
      const acted = await facade.run("return page.evaluate(() => sessionStorage.acted)");
      const right = [
        `add ${good}`,
        `add ${ALSO}`,
        `add ${good}`,
        "/basket",
        `Remove ${good}`,
        "/checkout",
        "email",
        "password",
        "sign in",
        "",
      ].join("\n");
      const isRight = error
        ? error.code === "replay_diverged" && right.startsWith(acted)
        : acted === right && !harm;
      if (!isRight) wrong.push({ ...variant, acted, error: error?.message });
      if (!harm) harmless += 1;
      if (!harm && error) stopped.push({ ...variant, error: error.message });
    }
    console.log(
      `${BATCH} shops, ${wrong.length} wrong, ${harmless - stopped.length} of ${harmless} finished`,
      stopped,
    );
    expect(wrong).toEqual([]);
    expect(stopped.length, JSON.stringify(stopped)).toBeLessThanOrEqual(harmless * 0.05);
  },
);
