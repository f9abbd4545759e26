import { createFacadePool } from "@stagehand-facade/core";
import { startShop } from "@stagehand-facade/example-shop";
import { expect, test } from "vitest";
import { textOf, trackedChromium } from "../../../packages/core/test/guard/chromium.ts";
import { tempDir } from "../../../packages/core/test/support/temp-dir.ts";
import { shopperSteps } from "../src/shopper.ts";
import { expectedOrder } from "./expected-order.ts";

const COUNT = process.env.TEST_TIER === "all" ? 8 : 3;

test(
  `${COUNT} keys order at once, and one killed browser harms no other`,
  { timeout: 300_000 },
  async () => {
    await using shop = await startShop();
    const keys = Array.from({ length: COUNT }, (_, index) => `shopper-${index}`);
    const [victim] = keys;
    const browsers = new Map(keys.map((key) => [key, trackedChromium()]));
    const losses: string[] = [];
    await using pool = createFacadePool({
      allowPrivate: true,
      max: keys.length,
      artifactRoot: tempDir(),
      // Eight browsers may be sharing two cores.
      timeouts: { elementMs: 60_000, navigationMs: 60_000, runMs: 120_000 },
      optionsFor: (key) => ({
        browser: browsers.get(key).browser,
        onSessionLost: () => losses.push(key),
      }),
    });

    async function order(key, beforeCall = (_calls) => {}) {
      const steps = shopperSteps(shop.url, `${key}@example.com`);
      for (let step = steps.next(), calls = 0; ; calls++) {
        if (step.done) return step.value;
        beforeCall(calls);
        const result = await pool.call(key, step.value.name, step.value.input);
        step = steps.next({ text: textOf(result), isError: result.isError });
      }
    }

    async function orderAgainAfterKill(key) {
      const killed = order(key, (calls) => calls === 4 && browsers.get(key).kill());
      await expect(killed).rejects.toThrow("session_lost");
      return order(key);
    }

    await Promise.all(keys.map((key) => pool.call(key, "run", { code: "return 1" })));
    expect([...browsers.values()].flatMap(({ running }) => running())).toHaveLength(COUNT);
    const answers = await Promise.all(
      keys.map((key) => (key === victim ? orderAgainAfterKill(key) : order(key))),
    );

    expect(losses).toEqual([victim]);
    expect(shop.orders).toHaveLength(COUNT);
    expect(new Set(shop.orders.map(({ session }) => session)).size).toBe(COUNT);
    for (const [index, key] of keys.entries()) {
      const placed = shop.orders.find(({ email }) => email === `${key}@example.com`);
      expect(placed).toMatchObject(expectedOrder);
      expect(answers[index]).toContain(placed.number);
      expect(browsers.get(key).pids()).toHaveLength(key === victim ? 2 : 1);
    }

    await pool.close();
    for (const { allGone } of browsers.values()) await allGone();
  },
);
