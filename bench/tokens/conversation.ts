/** Measures what `foldResults` saves over 40 steps of a scripted walk, with a prompt cache. */
import { createFacade, foldResults, type Facade, type PastResult } from "@stagehand-facade/core";
import { startShop } from "@stagehand-facade/example-shop";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { LOCAL } from "../support/local.ts";

const STEPS = 40;
const [CACHED, WRITTEN] = [0.1, 1.25];
const TARGET = 0.5;
/** Not a link that shows another host or a file as its target. */
const CONTROL = /\[(\d+-\d+)\] (?:link|button|tab|clickable) "([^"]+)"(?! <)/g;

/** Clicks the last shown control that it has not tried, and starts again where there is none. */
async function walk(facade: Facade, url: string, withSnapshots: boolean): Promise<PastResult[]> {
  const results: PastResult[] = [];
  const tried = new Set<string | undefined>();
  let seen = "";
  while (results.length < STEPS) {
    const turn = results.length;
    const [, id, name] = [...seen.matchAll(CONTROL)].findLast((it) => !tried.has(it[2])) ?? [];
    const looks = withSnapshots && turn % 2 === 1;
    if (!looks) tried.add(name);
    const action = id ? { op: "click", id } : { op: "goto", url };
    const [tool, input] = looks ? ["snapshot", {}] : ["run", { actions: [action] }];
    const { content, isError } = await facade.call(tool, input);
    const text = content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
    seen = isError || /^Page: /m.test(text) ? text : `${seen}\n${text}`;
    results.push({ tool, input, text, hasImages: false, turn });
  }
  return results;
}

/** The input of all requests. A request's start is cached up to the first message that has changed. */
function costOf(start: string, results: PastResult[], folds: boolean): [number, number] {
  const counts = new Map<string, number>();
  let [cost, breaks, last] = [0, 0, [] as string[]];
  for (let length = 0; length <= results.length; length++) {
    const past = results.slice(0, length);
    const texts = folds ? foldResults(past) : [];
    const calls = past.flatMap(({ tool, input, text }, at) => [
      tool + JSON.stringify(input),
      texts[at] ?? text,
    ]);
    const messages = [start, ...calls];
    const same = messages.findIndex((message, at) => message !== last[at]);
    if (same < last.length) breaks++;
    for (const [at, message] of messages.entries()) {
      const tokens = counts.get(message) ?? countTokens(message);
      counts.set(message, tokens);
      cost += tokens * (at < same ? CACHED : WRITTEN);
    }
    last = messages;
  }
  return [Math.round(cost), breaks];
}

const shop = await startShop();
const given = process.argv.slice(2).map((url) => [url, url] as const);
const own = [["The demo shop", shop.url] as const];
console.log("| Site | Agent | Tokens of results | Cost | Folded | Ratio | Floor | Cache breaks |");
try {
  for (const [site, url] of given.length > 0 ? given : own) {
    for (const withSnapshots of [false, true]) {
      const timeouts = { elementMs: 500 };
      const facade = createFacade({
        browser: LOCAL,
        allowedDomains: ["127.0.0.1", "localhost"],
        timeouts,
      });
      const start = JSON.stringify(facade.toolDefinitions()) + facade.instructions();
      const results = await walk(facade, url, withSnapshots).finally(() => facade.close());
      const [[whole], [folded, breaks]] = [
        costOf(start, results, false),
        costOf(start, results, true),
      ];
      const tokens = results.reduce((sum, { text }) => sum + countTokens(text), 0);
      // As if each result were sent once, and then vanished at no cost.
      const [empty] = costOf(
        start,
        results.map((result) => ({ ...result, text: "" })),
        false,
      );
      const floor = ((empty + tokens * WRITTEN) / whole).toFixed(2);
      const agent = withSnapshots ? "With snapshots" : "Actions only";
      const ratio = (folded / whole).toFixed(2) + (folded > whole * TARGET ? ", missed" : "");
      console.log(`| ${[site, agent, tokens, whole, folded, ratio, floor, breaks].join(" | ")} |`);
    }
  }
} finally {
  await shop.close();
}
