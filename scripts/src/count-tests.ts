import { stripVTControlCharacters } from "node:util";

export interface Count {
  passed: number;
  failed: number;
}

const VITEST = /^ +Tests {2}(.+) \(\d+\)$/gm;
const PYTEST = /^(?:=+ )?(\d+ \w+(?:, \d+ \w+)*) in [\d.]+s.*$/gm;

/** Adds up the summary lines of vitest and pytest in a step's output. */
export function countTests(output: string): Count {
  const text = stripVTControlCharacters(output);
  const count = { passed: 0, failed: 0 };
  for (const [, summary = ""] of [...text.matchAll(VITEST), ...text.matchAll(PYTEST)]) {
    for (const [, number, kind] of summary.matchAll(/(\d+) (passed|failed|errors?)\b/g)) {
      count[kind === "passed" ? "passed" : "failed"] += Number(number);
    }
  }
  return count;
}
