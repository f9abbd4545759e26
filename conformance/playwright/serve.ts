// For hosts in other languages: serves every case, prints them as one line of JSON, and exits
// when its standard input closes.
import { loadCases, readExpected } from "./load-cases.ts";
import { needsOwnTab } from "./needs-own-tab.ts";
import { serveSite } from "./site.ts";
import { ALL_SKIPS } from "./skips.ts";

const listed: object[] = [];
for (const { id, area, name, pages, code } of await loadCases()) {
  const site = await serveSite(pages);
  const expected = JSON.stringify(readExpected(area)[name]);
  if (expected === undefined) throw new Error(`"${id}" has not been recorded.`);
  listed.push({
    id,
    url: site.url,
    code: site.expand(code),
    expected: JSON.parse(site.expand(expected)),
    ownTab: needsOwnTab({ code, pages }),
    skip: ALL_SKIPS[id] ?? null,
  });
}
// Exiting would cut short a line that the pipe has not taken yet.
await new Promise((resolve) => process.stdout.write(`${JSON.stringify(listed)}\n`, resolve));
process.stdin.on("end", () => process.exit()).resume();
