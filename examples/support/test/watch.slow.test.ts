import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { startShop } from "@stagehand-facade/example-shop";
import { expect, onTestFinished, test } from "vitest";
import { tempDir } from "../../../packages/core/test/support/temp-dir.ts";
import { expectedOrder } from "./expected-order.ts";

test("--watch prints the view's address, and places the order only once it is approved there", async () => {
  await using shop = await startShop();
  const args = ["--watch", "--shop", shop.url, "--out", tempDir()];
  const demo = spawn(join(import.meta.dirname, "../../../scripts/demo"), args);
  onTestFinished(() => void demo.kill());
  const exited = once(demo, "exit");
  let printed = "";
  demo.stdout.on("data", (piece) => (printed += piece));
  await expect.poll(() => printed, { timeout: 150_000 }).toContain('wants to press "Place order"');

  const [, url] = /^Live view: +(\S+)$/m.exec(printed);
  const send = (request) => fetch(url, { method: "POST", body: JSON.stringify(request) });
  const question = async () => (await (await send({ type: "next" })).json()).state.question;
  await expect
    .poll(question, { timeout: 10_000 })
    .toMatchObject({ words: 'click button "Place order"' });
  expect(shop.orders).toEqual([]);
  await send({ type: "answer", id: (await question()).id, approve: true });
  expect(await exited).toEqual([0, null]);
  expect(shop.orders).toMatchObject([expectedOrder]);
}, 200_000);
