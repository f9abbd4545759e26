import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { startModelServer } from "@stagehand-facade/conformance/model-server";
import { createFacade } from "@stagehand-facade/core";
import { startShop } from "@stagehand-facade/example-shop";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { CHAT_TIMEOUTS, press, sendMessage, signIn } from "../src/chat-page.ts";
import { loopbackOnly, PAPERWORK, scriptedShopper, shoppingTask } from "../src/shopper.ts";
import { buildWebApp, startWebApp } from "../src/web-app.ts";
import { expectedOrder } from "./expected-order.ts";

const timeout = 600_000;
const project = realpathSync(mkdtempSync(join(tmpdir(), "facade-web-app-")));
const browser = { args: [loopbackOnly] };
const shop = await startShop();
const model = await startModelServer(scriptedShopper(shop.url));
const visitor = createFacade({
  browser,
  timeouts: CHAT_TIMEOUTS,
  artifactRoot: join(project, ".visitor"),
});
let app;

beforeAll(async () => {
  expect(await buildWebApp(project)).not.toMatch(/warning/i);
  app = await startWebApp(project, {
    PATH: process.env.PATH,
    HOME: project,
    CHROME_PATH: process.env.CHROME_PATH,
    ANTHROPIC_API_KEY: "made-up",
    ANTHROPIC_BASE_URL: `${model.url}/v1`,
    FACADE_OPTIONS: JSON.stringify({ browser, allowPrivate: true }),
    NODE_OPTIONS: `--import=${join(import.meta.dirname, "../../../conformance/model-server/loopback-fetch.ts")}`,
  });
}, timeout);
afterEach(({ task }) => {
  if (task.result?.state === "fail") console.error(app.output());
});
afterAll(async () => {
  await visitor.close();
  await Promise.all([app?.close(), model.close(), shop.close()]);
  rmSync(project, { recursive: true });
}, timeout);

const taskOf = (user) => `${shoppingTask(shop.url, `${user}@example.com`)}\n${PAPERWORK}`;
const as = (user, path, init) =>
  fetch(new URL(path, app.url), { ...init, headers: { cookie: `user=${user}` } });

test("the web server's bundle has no Stagehand", () => {
  const server = join(project, ".next/server");
  const code = readdirSync(server, { recursive: true })
    .filter((name) => name.endsWith(".js"))
    .map((name) => readFileSync(join(server, name), "utf8"))
    .join();
  expect(code.includes("service_unreachable")).toBe(true);
  expect(code.includes("@browserbasehq/stagehand")).toBe(false);
});

test("an order is approved after a restart, and is placed once", { timeout }, async () => {
  await signIn(visitor, app.url, "buyer-1");
  const file = new File(["PO-1001"], "purchase order.txt");
  const { question } = await sendMessage(visitor, taskOf("buyer-1"), file);
  expect(question).toBe('click button "Place order"');
  const lines = await visitor.run(`return page.locator(".what span").allInnerTexts()`);
  expect(lines).toContain('fill textbox "Postcode" with "EX1 1AA"');
  await visitor.run(`await page.frameLocator("iframe").getByText("Checkout |").first().waitFor()`);
  expect(shop.orders).toEqual([]);

  await app.restart();
  const { answer } = await press(visitor, "Approve");
  const purchaseOrder = { name: "purchase order.txt", text: "PO-1001" };
  expect(shop.orders).toMatchObject([
    { ...expectedOrder, email: "buyer-1@example.com", purchaseOrder },
  ]);
  const [{ number }] = shop.orders;
  expect(answer).toContain(`Order ${number} is placed.`);

  const link = await visitor.run(
    `return page.getByRole("link", { name: "invoice-" }).getAttribute("href")`,
  );
  expect(await (await as("buyer-1", link)).text()).toContain(`Invoice for order ${number}`);
  expect((await as("buyer-2", link)).status).toBe(404);
  for (const path of [link, "/api/view"]) expect((await as("nobody", path)).status).toBe(401);
});

test("the other user has a login of their own, and can deny in the view", { timeout }, async () => {
  const before = shop.orders.length;
  await as("buyer-1", "/api/chat", { method: "DELETE" });
  await signIn(visitor, app.url, "buyer-2");
  await sendMessage(visitor, taskOf("buyer-2"));
  expect((await press(visitor, "Deny", "view")).answer).toContain("I had to stop.");
  expect(shop.orders).toHaveLength(before);

  await as("buyer-2", "/api/chat", { method: "DELETE" });
  const database = new DatabaseSync(join(project, "logins.db"), { readOnly: true });
  const rows = database.prepare("SELECT state FROM logins ORDER BY user").all();
  database.close();
  const sessions = rows.map(({ state }) => JSON.parse(state).cookies[0].value);
  expect(sessions).toEqual([shop.orders[0].session, expect.not.stringMatching(sessions[0])]);
});
