/** Runs the same work on us and on the peers, in turn, and prints medians, quartiles and ratios. */
import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { installPeers } from "../support/peers.ts";
import { servePages } from "../support/server.ts";
import {
  cells,
  cellsAtOnce,
  constant,
  form,
  formAtOnce,
  gatewayForm,
  remoteForm,
} from "./code-rows.ts";
import { cellsGrowth, formGrowth } from "./growth-rows.ts";
import { longTable } from "./long-table-row.ts";
import { isMet, type Bench, type Row } from "./measure.ts";
import { memory } from "./memory-row.ts";
import { order } from "./order-row.ts";
import { TABLE_HEAD, chart, tableRow } from "./report.ts";
import { recording, replay } from "./routine-rows.ts";
import { command, shellOrder } from "./shell-rows.ts";
import { click, document, firstCall, rows, start, streamedCall } from "./tool-rows.ts";

const WORKS = {
  form,
  "form-at-once": formAtOnce,
  remote: remoteForm,
  gateway: gatewayForm,
  cells,
  "cells-at-once": cellsAtOnce,
  "form-growth": formGrowth,
  "cells-growth": cellsGrowth,
  constant,
  click,
  document,
  rows,
  long: longTable,
  start,
  warm: firstCall,
  streamed: streamedCall,
  memory,
  order,
  replay,
  recording,
  command,
  "shell-order": shellOrder,
};
const NAMES = [...Object.keys(WORKS), "scale"];
const DOCS = join(import.meta.dirname, "../../docs");

const { values: flags, positionals } = parseArgs({ allowPositionals: true, strict: false });
const wanted = positionals.length > 0 ? positionals : NAMES;
const unknown = [
  ...wanted.filter((name) => !NAMES.includes(name)),
  ...Object.keys(flags).filter((flag) => flag !== "write"),
];
if (unknown.length > 0 || (flags["write"] && positionals.length > 0)) {
  console.error(
    `Usage: scripts/bench [--write | tokens | soak | ${NAMES.join(" ")}]\n--write runs everything, and puts the figures and their chart in docs/.`,
  );
  process.exit(flags["help"] ? 0 : 2);
}

async function measure(work: (bench: Bench) => Promise<Row>, origin: string): Promise<Row> {
  const owned: { close(): Promise<unknown> }[] = [];
  try {
    return await work({ origin, own: (resource) => (owned.push(resource), resource) });
  } finally {
    for (const resource of owned.toReversed()) await resource.close();
  }
}

async function writeDocs(blocks: Record<string, string>, results: Row[]): Promise<void> {
  const page = join(DOCS, "performance.md");
  const marked = /(<!-- (\w+) -->)[^]*?(<!-- \/\2 -->)/g;
  const text = await readFile(page, "utf8");
  await writeFile(
    page,
    text.replaceAll(marked, (all, open: string, name: string, close: string) =>
      blocks[name] ? `${open}\n\n${blocks[name]}\n\n${close}` : all,
    ),
  );
  await writeFile(join(DOCS, "performance.svg"), chart(results));
}

await installPeers();
const site = await servePages();
const results: Row[] = [];
console.log(TABLE_HEAD);
for (const [name, work] of Object.entries(WORKS)) {
  if (!wanted.includes(name)) continue;
  const row = await measure(work, site.origin);
  results.push(row);
  console.log(tableRow(row));
}
const remarks = results.flatMap(({ remark }) => remark ?? []).join("\n\n");
console.log(`\n${remarks}\n`);

const scaling = ["--expose-gc", join(import.meta.dirname, "scale.ts"), site.origin];
const scale = wanted.includes("scale")
  ? (await promisify(execFile)(process.execPath, scaling)).stdout.trim()
  : "";
console.log(scale);
site.close();

if (flags["write"])
  await writeDocs(
    { speed: [[TABLE_HEAD, ...results.map(tableRow)].join("\n"), remarks].join("\n\n"), scale },
    results,
  );
const missed = results.filter((row) => !isMet(row));
for (const { work, target } of missed) console.log(`Over its target of ${target.ratio}: ${work}`);
process.exitCode = missed.length > 0 ? 1 : 0;
