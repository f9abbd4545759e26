import { isDeepStrictEqual } from "node:util";
import { afterAll, beforeEach, expect, test } from "vitest";
import type { Driver } from "./drivers.ts";
import { type Case, readExpected } from "./load-cases.ts";
import { needsOwnTab } from "./needs-own-tab.ts";
import { serveSite } from "./site.ts";

/** Declares a test for each case, which compares it with Playwright's recording. They share a browser. */
export function compareCases(
  cases: Case[],
  launch: () => Promise<Driver>,
  skips: Record<string, string>,
): void {
  let driver: Driver | undefined;

  beforeEach(async () => {
    if (driver && !driver.lost) return;
    await driver?.close();
    driver = await launch();
  });
  afterAll(() => driver?.close());

  async function run(item: Case): Promise<unknown> {
    const site = await serveSite(item.pages);
    try {
      return site.collapse(await driver?.run(site.url, needsOwnTab(item), site.expand(item.code)));
    } finally {
      site.close();
    }
  }

  // A case with its own tab leaves it unfit to share, so taking those last opens fewest tabs.
  for (const item of cases.toSorted((a, b) => Number(needsOwnTab(a)) - Number(needsOwnTab(b)))) {
    test(item.id, async ({ skip }) => {
      const expected = readExpected(item.area)[item.name];
      expect(expected, "record it with `pnpm -C conformance record`").toBeDefined();
      const reason = skips[item.id];
      if (reason === undefined) return expect(await run(item)).toStrictEqual(expected);

      const matches = isDeepStrictEqual(await run(item), expected);
      expect(matches, "it matches now, so remove it from skips.ts").toBe(false);
      skip(reason);
    });
  }
}
