/** What the service costs a call, and whether it stays right when replies are lost. */
import { parseArgs } from "node:util";
import { measureManyKeys } from "./many-keys.ts";
import { measureOverhead } from "./overhead.ts";
import { serveSite } from "./site.ts";

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "200" },
    keys: { type: "string", default: "20" },
    browsers: { type: "string", default: "4" },
  },
});
const [rounds, keys] = [Number(values.rounds), Number(values.keys)];
const site = await serveSite();
try {
  const quick = rounds === 0 || (await measureOverhead(site, rounds));
  const right = keys === 0 || (await measureManyKeys(site, keys, Number(values.browsers)));
  process.exitCode = quick && right ? 0 : 1;
} finally {
  site.close();
}
