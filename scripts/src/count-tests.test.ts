import { expect, test } from "vitest";
import { countTests, failedTests } from "./count-tests.ts";

test.each([
  [" Test Files  2 passed (2)\n      Tests  41 passed (41)\n", 41, 0],
  ["      Tests  \x1b[31m2 failed\x1b[39m | 7 passed | 3 skipped (12)\n", 7, 2],
  ["===== 1 failed, 12 passed, 2 errors in 63.20s (0:01:03) =====\n", 12, 3],
  ["....\n4 passed, 1 skipped in 0.31s\n", 4, 0],
  ["      Tests  1 passed (1)\n      Tests  2 passed (2)\n", 3, 0],
  ["a test printed: 5 passed\n      Tests  no tests\n", 0, 0],
])("counts summary %#", (output, passed, failed) => {
  expect(countTests(output)).toEqual({ passed, failed });
});

test("names the tests that failed, with their errors", () => {
  const output = [
    "   ✓ opens a tab 310ms",
    "   \x1b[31m× clicks once\x1b[39m 2839ms",
    " FAIL  a.test.ts > clicks once",
    " \x1b[31mFAIL\x1b[39m  b.test.ts > types",
    "Error: Timeout 5000ms exceeded.",
    "FAILED tests/test_facade.py::test_close - TimeoutError",
    "ERROR in a line that a test printed",
  ].join("\n");
  expect(failedTests(output)).toEqual([
    "a.test.ts > clicks once - Error: Timeout 5000ms exceeded.",
    "b.test.ts > types - Error: Timeout 5000ms exceeded.",
    "tests/test_facade.py::test_close - TimeoutError",
  ]);
});
