import { spawn } from "node:child_process";
import { countTests, failedTests } from "./count-tests.ts";
import { testCommand, type Tier } from "./tiers.ts";
import { projects, root } from "./workspace.ts";

interface Step {
  name: string;
  command: string;
  hasTests?: boolean;
}

const CHECKS: Step[] = [
  { name: "build", command: "pnpm exec turbo run build --output-logs=errors-only" },
  { name: "lint", command: "pnpm run lint" },
  { name: "format", command: "pnpm run format:check" },
  { name: "types", command: "pnpm exec turbo run typecheck --continue --output-logs=errors-only" },
  { name: "imports", command: "node scripts/src/check-imports.ts" },
  { name: "unused", command: "pnpm exec knip --no-progress" },
  { name: "api", command: "node scripts/src/api-report.ts" },
  { name: "snippets", command: "node scripts/src/check-snippets.ts" },
];

function run(command: string): Promise<{ ok: boolean; output: string }> {
  const child = spawn(command, { cwd: root, shell: true, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      output += text;
      process[stream].write(text);
    });
  }
  return new Promise((resolve) => child.on("close", (code) => resolve({ ok: code === 0, output })));
}

const words = process.argv.slice(2);
const tier = words[0] === "fast" || words[0] === "all" ? (words.shift() as Tier) : "default";
process.env["TEST_TIER"] = tier;

const steps: Step[] = [
  ...CHECKS,
  ...projects().flatMap((project) => {
    const command = testCommand(project, tier);
    return command ? [{ name: project.folder, command, hasTests: true }] : [];
  }),
];
const names = steps.map(({ name }) => name);
const chosen = words.map((name) => name.replace(/\/$/, ""));
const unknown = chosen.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no step ${unknown}. The steps are: ${names.join(", ")}.`);
  process.exit(2);
}

const total = { passed: 0, failed: 0 };
const summary: string[] = [];
for (const { name, command, hasTests } of steps) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.log(`\n== ${name}`);
  const started = performance.now();
  const { ok, output } = await run(command);
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const { passed, failed } = countTests(hasTests ? output : "");
  // A failed check, a crash, or a suite that ran nothing must show in the last line too.
  const good = ok && failed === 0 && (!hasTests || passed > 0);
  total.passed += passed;
  total.failed += good ? 0 : Math.max(failed, 1);
  const tests = hasTests ? `  ${passed + failed} tests` : "";
  summary.push(`${good ? "ok  " : "FAIL"}  ${name.padEnd(28)}${seconds.padStart(6)} s${tests}`);
  console.log(summary.at(-1));
  if (hasTests && !good) summary.push(...failedTests(output).map((test) => `        ${test}`));
}

console.log(`\n${summary.join("\n")}\n\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
