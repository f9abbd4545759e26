/** The demo order, scripted step by step through IDs on both servers. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { account, card, startShop } from "@stagehand-facade/example-shop";
import { ADDRESS, shopperSteps } from "@stagehand-facade/example-support/shopper";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { startOurMcp, startPlaywrightMcp, type McpServer } from "../support/peers.ts";
import { PLAYWRIGHT_MCP } from "./drivers.ts";
import { OURS, summarise, type Bench, type Row } from "./measure.ts";

type Call = McpServer["call"];

async function shopWithOurs(call: Call, url: string): Promise<string> {
  const steps = shopperSteps(url);
  let step = steps.next();
  while (!step.done)
    step = steps.next({ text: await call(step.value.name, step.value.input as object) });
  return step.value;
}

/** The same steps. It fills each form in one call, and takes a snapshot only when it lacks something. */
async function shopWithPlaywrightMcp(call: Call, url: string): Promise<string> {
  let seen = "";
  const match = async (pattern: RegExp): Promise<string> => {
    for (let looks = 0; looks < 40; looks++) {
      const found = pattern.exec(seen);
      if (found) return found[1] ?? found[0];
      seen = await call("browser_snapshot");
    }
    throw new Error(`Playwright MCP never showed ${pattern.source}.`);
  };
  const ref = (role: string, name: string): Promise<string> =>
    match(new RegExp(`${role} "${name}.*?ref=(\\w+)`));
  const click = async (role: string, name: string): Promise<string> =>
    call("browser_click", { target: await ref(role, name) });
  const leave = (action: Promise<string>): Promise<string> => action.then(() => (seen = ""));
  const fill = async (
    ...wanted: [type: string, name: string, value: string][]
  ): Promise<string> => {
    const fields = [];
    for (const [type, name, value] of wanted)
      fields.push({ name, type, value, target: await ref(type, name) });
    return call("browser_fill_form", { fields });
  };
  const texts = (values: Record<string, string>): [string, string, string][] =>
    Object.entries(values).map(([name, value]) => ["textbox", name, value]);

  await leave(call("browser_navigate", { url }));
  await click("button", "Essential only");
  await leave(click("link", "Sign in"));
  await fill(...texts({ Email: account.email, Password: account.password }));
  await leave(click("button", "Sign in"));
  for (const [text, product, quantity] of [
    ["green tea", "Sencha Green Tea", 2],
    ["teapot", "Cast Iron Teapot", 1],
  ] as const) {
    await leave(
      call("browser_type", {
        target: await ref("searchbox", "Search the shop"),
        text,
        submit: true,
      }),
    );
    for (let count = 0; count < quantity; count++)
      await click("button", `Add ${product} to basket`);
    await match(new RegExp(`${product} is in your basket`));
  }
  await leave(click("link", "Basket"));
  await leave(click("link", "Go to checkout"));
  await fill(
    ...texts({
      ...ADDRESS,
      "Card number": card.number,
      Expiry: card.expiry,
      "Security code": card.code,
    }),
    ["combobox", "Delivery speed", "Express (£4.95)"],
    ["checkbox", "I accept the terms", "true"],
  );
  await leave(click("button", "Place order"));
  return match(/order number is[^]*?(KF-\d+)/);
}

async function tally(
  server: McpServer,
  shopper: (call: Call, url: string) => Promise<string>,
): Promise<Record<"calls" | "results" | "tools", number>> {
  const shop = await startShop();
  const results: number[] = [];
  let looking = false;
  const answer = await shopper(async (name, input) => {
    // A model takes longer than late content does, so a look that came too early is not counted.
    const again = looking && name.endsWith("snapshot");
    if (again) results.pop();
    if (again) await sleep(100);
    looking = name.endsWith("snapshot");
    const text = await server.call(name, input);
    results.push(countTokens(text));
    return text;
  }, shop.url).finally(() => shop[Symbol.asyncDispose]());
  assert.equal(shop.orders.length, 1);
  assert.ok(answer.includes(shop.orders[0]?.number ?? "?"));
  return {
    calls: results.length,
    results: results.reduce((sum, each) => sum + each),
    tools: countTokens(await server.advertised()),
  };
}

export async function order({ own }: Bench): Promise<Row> {
  const ours = await tally(own(await startOurMcp()), shopWithOurs);
  const theirs = await tally(own(await startPlaywrightMcp()), shopWithPlaywrightMcp);
  return {
    work: "The demo order",
    unit: "tokens",
    figures: {
      [OURS]: summarise([ours.tools + ours.results]),
      [PLAYWRIGHT_MCP]: summarise([theirs.tools + theirs.results]),
    },
    target: { peer: PLAYWRIGHT_MCP, ratio: 0.5 },
    remark: `The order takes ${ours.calls} tool calls against ${theirs.calls}. Its tokens are the tools and instructions once (${ours.tools} against ${theirs.tools}) and every result (${ours.results} against ${theirs.results}).`,
  };
}
