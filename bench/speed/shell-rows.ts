/** The rows that compare command lines. */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { createFacade } from "@stagehand-facade/core";
import { account, card, startShop } from "@stagehand-facade/example-shop";
import { ADDRESS } from "@stagehand-facade/example-support/shopper";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { LOCAL } from "../support/local.ts";
import { startAgentBrowser, startOurCli, startPlaywrightCli, type Cli } from "../support/peers.ts";
import { AGENT_BROWSER, PAUSE_MS, PLAYWRIGHT_CLI } from "./drivers.ts";
import { OURS, compare, summarise, type Bench, type Row, type Trial } from "./measure.ts";

const LOOKS = 40;

interface Dialect {
  start(): Cli;
  /** Its first group is the control's ID. */
  control(role: string, name: string): RegExp;
  /** Written before an ID. */
  mark: string;
  /** The snapshot that its skill recommends for finding controls. */
  controls: string[];
}

const byRef = (role: string, name: string): RegExp => new RegExp(`${role} "${name}.*?ref=(\\w+)`);

const DIALECTS: Record<string, Dialect> = {
  [OURS]: {
    start: startOurCli,
    control: (role, name) => new RegExp(`\\[(\\d+-\\d+)\\] ${role} "${name}`),
    mark: "",
    controls: ["snapshot", "--interactive"],
  },
  [PLAYWRIGHT_CLI]: { start: startPlaywrightCli, control: byRef, mark: "", controls: ["snapshot"] },
  [AGENT_BROWSER]: {
    start: startAgentBrowser,
    control: byRef,
    mark: "@",
    controls: ["snapshot", "-i"],
  },
};

function clickTrial(click: () => Promise<unknown>, look: () => Promise<string>): Trial {
  let clicks = 0;
  return {
    before: () => sleep(PAUSE_MS),
    work: click,
    check: async () =>
      assert.match(await look(), new RegExp(`Clicks:[^]*\\b${++clicks}\\b(?![-\\]])`)),
  };
}

export async function command({ origin, own }: Bench): Promise<Row> {
  const url = `${origin}/form-20`;
  const trials: Record<string, Trial> = {};
  for (const [name, dialect] of Object.entries(DIALECTS)) {
    const cli = own(dialect.start());
    await cli.call("open", url);
    const look = (): Promise<string> => cli.call("snapshot");
    const id = dialect.control("button", 'Step 1."').exec(await look())?.[1];
    trials[name] = clickTrial(() => cli.call("click", dialect.mark + id), look);
  }

  const facade = own(createFacade({ browser: LOCAL }));
  await facade.runActions([{ op: "goto", url }]);
  const id = DIALECTS[OURS]?.control("button", 'Step 1."').exec(await facade.snapshot())?.[1];
  const { node, call, ...figures } = await compare(21, {
    ...trials,
    call: clickTrial(
      () => facade.call("run", { actions: [{ op: "click", id }] }),
      () => facade.snapshot(),
    ),
    node: {
      before: () => sleep(PAUSE_MS),
      work: () => promisify(execFile)(process.execPath, ["-e", "0"], { env: {} }),
      check: () => {},
    },
  });
  const [whole = 0, start = 0, itself = 0] = [figures[OURS], node, call].map((figure) =>
    Math.round(figure?.median ?? NaN),
  );
  return {
    work: "A click as a shell command",
    unit: "ms",
    figures,
    target: { peer: PLAYWRIGHT_CLI, ratio: 1 },
    remark: `Our command takes ${whole - start - itself} ms more than \`node -e 0\` (${start} ms) and the call itself (${itself} ms).`,
  };
}

/** One command for each step, and a snapshot only when the output so far lacks something. */
async function shop(cli: Cli, dialect: Dialect, url: string, spent: number[]): Promise<string> {
  let seen = "";
  const say = async (...words: string[]): Promise<void> => {
    const output = await cli.call(...words);
    spent.push(countTokens(`${words.join(" ")}\n${output}`));
    seen = `${output}\n${seen}`;
  };
  const match = async (pattern: RegExp, look = ["snapshot"]): Promise<string> => {
    for (let looks = 0; looks < LOOKS; looks++) {
      const found = pattern.exec(seen);
      if (found) return found[1] ?? found[0];
      // A model takes longer than late content does, so a look that came too early is not counted.
      if (looks > 0) await sleep(100, spent.pop());
      await say(...look);
    }
    throw new Error(`The page never showed ${pattern.source}:\n${seen.slice(0, 2_000)}`);
  };
  const id = async (role: string, name: string): Promise<string> =>
    dialect.mark + (await match(dialect.control(role, name), dialect.controls));
  const leave = (...words: string[]): Promise<void> => ((seen = ""), say(...words));
  const fill = async (values: Record<string, string>, role = "textbox"): Promise<void> => {
    for (const [name, value] of Object.entries(values))
      await say("fill", await id(role, name), value);
  };

  await leave("open", url);
  await say("click", await id("button", "Essential only"));
  await leave("click", await id("link", "Sign in"));
  await fill({ Email: account.email, Password: account.password });
  await leave("click", await id("button", "Sign in"));
  for (const [query, product, quantity] of [
    ["green tea", "Sencha Green Tea", 2],
    ["teapot", "Cast Iron Teapot", 1],
  ] as const) {
    await fill({ "Search the shop": query }, "searchbox");
    await leave("press", "Enter");
    for (let count = 0; count < quantity; count++)
      await say("click", await id("button", `Add ${product} to basket`));
    await match(new RegExp(`${product} is in your basket`));
  }
  await leave("click", await id("link", "Basket"));
  await leave("click", await id("link", "Go to checkout"));
  await fill(ADDRESS);
  await say("select", await id("combobox", "Delivery speed"), "Express (£4.95)");
  await fill({ "Card number": card.number, Expiry: card.expiry, "Security code": card.code });
  await say("check", await id("checkbox", "I accept the terms"));
  await leave("click", await id("button", "Place order"));
  return match(/order number is[^]*?(KF-\d+)/);
}

export async function shellOrder({ own }: Bench): Promise<Row> {
  const figures: Row["figures"] = {};
  const parts: string[] = [];
  for (const [name, dialect] of Object.entries(DIALECTS)) {
    const cli = own(dialect.start());
    const site = own(await startShop());
    const spent: number[] = [];
    const number = await shop(cli, dialect, site.url, spent);
    assert.deepEqual(
      site.orders.map((order) => order.number),
      [number],
    );
    const [skill, used] = [countTokens(await cli.skill()), spent.reduce((sum, each) => sum + each)];
    figures[name] = summarise([skill + used]);
    parts.push(`${skill} and ${used} in ${spent.length} commands for ${name}`);
  }
  return {
    work: "The demo order from a shell",
    unit: "tokens",
    figures,
    target: { peer: AGENT_BROWSER, ratio: 1 },
    remark: `From a shell, the tokens are the skill once, and every command with its output: ${parts.join(", ")}. Each step is one command, and a snapshot is taken only when the output so far lacks the next ID or text.`,
  };
}
