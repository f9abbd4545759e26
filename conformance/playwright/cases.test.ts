import { isDeepStrictEqual } from "node:util";
import { afterAll, beforeEach, expect, test } from "vitest";
import { type FacadeDriver, launchFacade } from "./facade-driver.ts";
import { type Case, loadCases, readExpected } from "./load-cases.ts";
import { needsOwnTab } from "./needs-own-tab.ts";
import { serveSite } from "./site.ts";
import { SKIPS } from "./skips.ts";

// A case with its own tab leaves it unfit to share, so taking those last opens fewest tabs.
const cases = (await loadCases()).toSorted(
  (a, b) => Number(needsOwnTab(a)) - Number(needsOwnTab(b)),
);
let driver: FacadeDriver;

beforeEach(async () => {
  if (driver && !driver.tools.sessionLoss) return;
  await driver?.close();
  driver = await launchFacade();
});
afterAll(() => driver?.close());

async function run(item: Case) {
  const site = await serveSite(item.pages);
  try {
    await driver.open(site.url, needsOwnTab(item));
    return site.collapse(await driver.tools.run(site.expand(item.code)));
  } finally {
    site.close();
  }
}

for (const item of cases) {
  test(item.id, async ({ skip }) => {
    const expected = readExpected(item.area)[item.name];
    expect(expected, "record it with `pnpm -C conformance record`").toBeDefined();
    const reason = SKIPS[item.id];
    if (reason === undefined) return expect(await run(item)).toStrictEqual(expected);

    const matches = isDeepStrictEqual(await run(item).catch(() => undefined), expected);
    expect(matches, "it matches now, so remove it from skips.ts").toBe(false);
    skip(reason);
  });
}

test("every skip names a case", () => {
  expect(cases.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(SKIPS)));
});
