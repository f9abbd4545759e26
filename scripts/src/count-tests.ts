import { stripVTControlCharacters } from "node:util";

export interface Count {
  passed: number;
  failed: number;
}

const VITEST = /^ +Tests {2}(.+) \(\d+\)$/gm;
const PYTEST = /^(?:=+ )?(\d+ \w+(?:, \d+ \w+)*) in [\d.]+s.*$/gm;
const FAILURE = /^(?: FAIL +(.+)(?=(?:\n FAIL .+)*\n(.+))|(?:FAILED|ERROR) (\S+::.+))$/gm;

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

/** The failed tests in a step's output, each with the first line of its error, as vitest and pytest give them. */
export function failedTests(output: string): string[] {
  const matches = stripVTControlCharacters(output).matchAll(FAILURE);
  return [...matches].map(([, vitest, error, pytest]) => pytest ?? `${vitest} - ${error}`);
}
