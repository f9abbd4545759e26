/** Makes many calls on one browser, then takes many keys through a pool, and shows what grew. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { soakCalls } from "./calls.ts";
import { soakKeys } from "./keys.ts";
import { report } from "./report.ts";
import { Site } from "./site.ts";

const USAGE = `Usage: scripts/bench soak [--calls 20000] [--keys 300]
A count of 0 leaves that half out. It reads /proc, so it needs Linux.`;

const { values, positionals } = parseArgs({
  options: {
    calls: { type: "string", default: "20000" },
    keys: { type: "string", default: "300" },
  },
  strict: false,
});
const { calls, keys, ...unknown } = values;
const understood = [calls, keys].every((count) => /^\d+$/.test(String(count)));
if (
  !understood ||
  positionals.length + Object.keys(unknown).length > 0 ||
  process.platform !== "linux"
) {
  console.error(USAGE);
  process.exit(values["help"] ? 0 : 2);
}

// Whatever is in this folder, or names it, is the soak's own.
const folder = mkdtempSync(join(tmpdir(), "soak-"));
process.env["TMPDIR"] = folder;
process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

const site = await Site.start();
let held = true;
for (const [soak, count] of [
  [soakCalls, Number(calls)],
  [soakKeys, Number(keys)],
] as const) {
  if (count === 0) continue;
  const started = Date.now();
  const half = await soak(site, count);
  held = report(half, Math.round((Date.now() - started) / 1000)) && held;
}
site.close();

const { orders, arrived, repeated } = site.totals;
console.log(
  `No call hung. Of ${orders} actions, the server counted ${arrived}, and ${repeated} of them twice.`,
);
process.exitCode = held && repeated === 0 ? 0 : 1;
