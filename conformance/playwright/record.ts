// node playwright/record.ts [PATTERN]: writes what real Playwright returns for each case whose
// `<area>/<name>` matches the regular expression.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, expect } from "@playwright/test";
import { chromiumOptions } from "./chromium.ts";
import { type Case, expectedFile, loadCases, readExpected } from "./load-cases.ts";
import { serveSite } from "./site.ts";

const CASE_LIMIT_MS = 15_000;
const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

async function overtime(): Promise<never> {
  await sleep(CASE_LIMIT_MS, undefined, { ref: false });
  throw new Error(`no answer in ${CASE_LIMIT_MS} ms`);
}

/** `toMatchAriaSnapshot` insists on a running test, though it uses none when it is given its snapshot. */
function pretendToTest(on: boolean): void {
  const own = createRequire(import.meta.filename).resolve("@playwright/test/package.json");
  const library = path.dirname(createRequire(own).resolve("playwright/package.json"));
  createRequire(own)(path.join(library, "lib/matchers/expect.js")).setExpectConfig({
    testInfo: on ? { _addStep() {} } : null,
    filteredStackTrace: () => [],
    updateSnapshots: "none",
  });
}

async function run(browser: Browser, item: Case): Promise<unknown> {
  pretendToTest(item.code.includes("toMatchAriaSnapshot"));
  const site = await serveSite(item.pages);
  const context = await browser.newContext({ hasTouch: item.hasTouch });
  try {
    const page = await context.newPage();
    await page.goto(site.url);
    const code = new AsyncFunction("page", "context", "browser", "expect", site.expand(item.code));
    return site.collapse(await Promise.race([code(page, context, browser, expect), overtime()]));
  } finally {
    await context.close();
    site.close();
  }
}

/** Writes in the cases' order, and drops the values of cases that are gone. */
function save(area: string, cases: Case[], values: Record<string, unknown>): void {
  const entries = cases
    .filter((item) => item.area === area && item.name in values)
    .map(({ name }) => [name, values[name]]);
  writeFileSync(expectedFile(area), `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
}

// A case may leave a promise behind that rejects when its context closes.
process.on("unhandledRejection", () => {});

const pattern = new RegExp(process.argv[2] ?? "");
const cases = await loadCases();
const chosen = cases.filter(({ id }) => pattern.test(id));
if (chosen.length === 0) throw new Error(`No case matches ${pattern}.`);

const browser = await chromium.launch(chromiumOptions());
let recorded = 0;
for (const item of chosen) {
  try {
    const value = await run(browser, item);
    save(item.area, cases, { ...readExpected(item.area), [item.name]: value });
    recorded += 1;
  } catch (error) {
    console.error(`${item.id}: ${String(error)}`);
    process.exitCode = 1;
  }
}
await browser.close();
console.log(`${recorded} of ${chosen.length} cases recorded`);
