/** Writes a routine as a script for real Playwright. */
import { routineProblem } from "./parse.ts";
import { HELPERS } from "./playwright-helpers.ts";
import { statementsOf } from "./playwright-steps.ts";
import type { Routine } from "../../protocol/routine-format.ts";

export interface PlaywrightOptions {
  /** What the script imports. `"playwright"` by default. */
  module?: "playwright" | "playwright-core" | "@playwright/test" | undefined;
}

const TABS = `  // A tab that opens becomes the current one, until it closes.
  const follow = (tab) => {
    page = tab.on("close", () => page === tab && (page = context.pages().at(-1)));
    tab.on("download", (download) => downloads.push(download));
  };
  follow(page);
  context.on("page", follow);`;

const SAVING = `  async function saveDownloads() {
    await until("a download", () => downloads.length > 0);
    for (const download of downloads.splice(0))
      await download.saveAs(\`downloads/\${download.suggestedFilename()}\`);
  }`;

function mainOf(headless: boolean): string {
  return `if (process.argv[1] && import.meta.filename === realpathSync(process.argv[1])) {
  const given = process.argv.slice(2).map((word) => word.split(/=(.*)/s));
  const browser = await chromium.launch({ headless: ${headless}, executablePath: process.env.CHROME_PATH });
  try {
    const context = await browser.newContext();
    const value = await run(await context.newPage(), { ...recorded, ...Object.fromEntries(given) });
    if (value !== undefined) console.log(JSON.stringify(value));
  } finally {
    await browser.close();
  }
}`;
}

/** Those that the text calls, and those that they call. */
function helpersFor(text: string): string[] {
  let used: string[] = [];
  for (let count = -1; count < used.length;) {
    count = used.length;
    const all = [text, ...used].join("\n");
    used = Object.entries(HELPERS).flatMap(([name, source]) =>
      all.includes(`${name}(`) ? source : [],
    );
  }
  return used;
}

export function playwrightScript(
  routine: Routine,
  options?: PlaywrightOptions | null,
): { script: string } | { problem: string } {
  const problem = routineProblem(routine);
  if (problem) return { problem: `The routine ${problem}.` };
  const { steps, inputs, secrets = [] } = routine;
  const statements: string[] = [];
  for (const [index, step] of steps.entries()) {
    try {
      statements.push(...statementsOf(step, secrets));
    } catch (error) {
      return {
        problem: `Step ${index + 1} (${step.op}) cannot be exported: ${(error as Error).message}.`,
      };
    }
  }
  const body = statements.map((statement) => `  ${statement}`).join("\n");
  const run = `export async function run(page, inputs = recorded) {
  const context = page.context();
  const [browser, state, downloads] = [context.browser(), {}, []];
  let value;
${[TABS, ...(body.includes("saveDownloads") ? [SAVING] : []), `\n${body}`].join("\n")}
  return value;
}`;
  const from = options?.module ?? "playwright";
  const tests = from === "@playwright/test" ? from : "playwright/test";
  const imports = [
    'import { realpathSync } from "node:fs";',
    `import { chromium } from ${JSON.stringify(from)};`,
    ...(steps.some(({ code = "" }) => /\bexpect\b/.test(code))
      ? [`import { expect } from "${tests}";`]
      : []),
  ];
  const parts = [
    `// Exported from a routine of Stagehand Facade. Run it with: node THIS_FILE.mjs [NAME=VALUE ...]\n${imports.join("\n")}`,
    `export const recorded = ${JSON.stringify(inputs, null, 2)};`,
    run,
    ...helpersFor(run),
    mainOf(!steps.some(({ op }) => op === "handoff")),
  ];
  return { script: `${parts.join("\n\n")}\n` };
}
