import { expect, test } from "vitest";
import { compareCases } from "./compare.ts";
import { launchedDriver } from "./drivers.ts";
import { loadCases } from "./load-cases.ts";
import { ALL_SKIPS, SKIPS } from "./skips.ts";

const cases = await loadCases();

compareCases(
  cases.filter(({ slow }) => !slow),
  launchedDriver,
  SKIPS,
);

test("every skip names a case", () => {
  expect(cases.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(ALL_SKIPS)));
});
