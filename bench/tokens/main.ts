/** Measures what a snapshot costs in o200k tokens, beside the peers, and how its time grows. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createFacade, facadeTools, type StagehandFacadeTools } from "@stagehand-facade/core";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { coverage } from "./coverage.ts";
import { subjects, type Subject } from "../support/pages.ts";
import { LOCAL } from "../support/local.ts";
import { installPeers, peers } from "../support/peers.ts";
import { PYTHON_DOCS, servePages } from "../support/server.ts";

const WHOLE = { maxChars: 100_000_000 };
const TARGETS = { toolTokens: 950, coverage: 0.98, document: 0.7, others: 1, growth: 1.5 };

const { values: flags } = parseArgs({
  options: {
    "no-peers": { type: "boolean" },
    "no-timing": { type: "boolean" },
    save: { type: "string" },
  },
});
const misses: string[] = [];

function tokensOf(who: string, { path }: Subject, snapshot: string): number {
  if (flags.save) {
    mkdirSync(flags.save, { recursive: true });
    writeFileSync(join(flags.save, `${who}${path}.txt`.replaceAll(/[/ ]/g, "-")), snapshot);
  }
  return countTokens(snapshot);
}

function printRow(cells: (string | number)[]): void {
  console.log(`| ${cells.map((cell) => cell.toLocaleString("en")).join(" | ")} |`);
}

function printHead(cells: string[]): void {
  console.log();
  printRow(cells);
  printRow(cells.map(() => "---"));
}

/** A peer that cannot be installed or started is reported, and left out. */
async function measurePeers(origin: string, pages: Subject[]): Promise<Map<string, number[]>> {
  const results = new Map<string, number[]>();
  for (const [name, start] of flags["no-peers"] ? [] : Object.entries(peers)) {
    try {
      await installPeers();
      const peer = await start();
      try {
        const tokens: number[] = [];
        for (const page of pages)
          tokens.push(tokensOf(name, page, await peer.snapshot(origin + page.path)));
        results.set(name, tokens);
      } finally {
        await peer.close();
      }
    } catch (error) {
      console.log(`${name} was not measured: ${String(error).slice(0, 400)}`);
    }
  }
  return results;
}

async function measureTokens(
  facade: StagehandFacadeTools,
  origin: string,
  pages: Subject[],
  theirs: Map<string, number[]>,
): Promise<void> {
  printHead(["Page", "Kind", "Words kept", "Facade", ...theirs.keys(), "Of the best peer"]);
  for (const [index, page] of pages.entries()) {
    const visible = await facade.run(
      `await page.goto("${origin}${page.path}"); return page.innerText("body")`,
    );
    const snapshot = await facade.snapshot(WHOLE);
    const [ours, kept] = [tokensOf("facade", page, snapshot), coverage(String(visible), snapshot)];
    const others = [...theirs.values()].map((tokens) => tokens[index] ?? Infinity);
    const ratio = ours / Math.min(...others);
    printRow([
      page.path,
      page.kind,
      `${(kept * 100).toFixed(1)}%`,
      ours,
      ...others,
      ratio ? ratio.toFixed(2) : "",
    ]);
    if (kept < TARGETS.coverage) misses.push(`${page.path} loses words`);
    if (ratio > (page.kind === "document" ? TARGETS.document : TARGETS.others))
      misses.push(`${page.path} costs too much`);
  }
}

async function measureGrowth(facade: StagehandFacadeTools, origin: string): Promise<void> {
  printHead(["Rows", "Median of 5 snapshots, ms", "ms for 1,000 rows"]);
  const rates: number[] = [];
  for (const rows of [1_000, 2_000, 5_000, 10_000]) {
    await facade.run(`await page.goto("${origin}/table-${rows}")`);
    const times: number[] = [];
    while (times.length < 5) {
      const start = performance.now();
      await facade.snapshot();
      times.push(performance.now() - start);
    }
    const median = times.toSorted((one, other) => one - other)[2] ?? 0;
    rates.push((median * 1_000) / rows);
    printRow([rows, Math.round(median), Math.round(rates.at(-1) ?? 0)]);
  }
  if ((rates.at(-1) ?? 0) > (rates[0] ?? 0) * TARGETS.growth)
    misses.push("snapshot time grows faster than the page");
}

const toolTokens = countTokens(JSON.stringify(facadeTools()));
console.log(
  `Tool definitions: ${toolTokens} tokens, or ${countTokens(JSON.stringify(facadeTools({ allowCode: false })))} without code.`,
);
if (toolTokens > TARGETS.toolTokens) misses.push("the tool definitions cost too much");

const hasDocs = existsSync(PYTHON_DOCS);
if (!hasDocs)
  console.log("Python's documentation is left out. Install python3.11-doc, or set PYTHON_DOCS.");
const pages = subjects.filter(({ html }) => html ?? hasDocs);
const site = await servePages();
const facade = createFacade({
  browser: LOCAL,
});
try {
  await measureTokens(facade, site.origin, pages, await measurePeers(site.origin, pages));
  if (!flags["no-timing"]) await measureGrowth(facade, site.origin);
} finally {
  await facade.close();
  site.close();
}
for (const miss of misses) console.log(`Missed: ${miss}.`);
process.exitCode = misses.length > 0 ? 1 : 0;
