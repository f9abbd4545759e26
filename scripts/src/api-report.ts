import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync } from "oxc-parser";
import { specifiers } from "./import-rules.ts";
import { publicPackages, report, root } from "./workspace.ts";

const HEADER = "The public API of this package. Update it with `pnpm run api`.\n\n";

/** A built declaration file and the chunks that it imports, less what can change without a break. */
function declarations(dist: string, file = "index.d.mts"): string {
  const source = readFileSync(join(dist, file), "utf8");
  const bare = parseSync(file, source).comments.reduceRight(
    (text, { start, end }) => text.slice(0, start) + text.slice(end),
    source,
  );
  const chunks = [...new Set(specifiers(file, source))]
    .filter((specifier) => specifier.startsWith("./"))
    .map((specifier) => declarations(dist, specifier.replace(/\.mjs$/, ".d.mts")));
  const lines = bare.replaceAll(/-[\w-]{8}\.mjs"/g, '.mjs"').split("\n");
  return [...lines.map((line) => line.trimEnd()).filter(Boolean), ...chunks].join("\n");
}

function pythonApi(): string {
  const python = join(root, "packages/python/.venv/bin/python");
  const script = join(import.meta.dirname, "python_api.py");
  return execFileSync(python, [script, join(root, "packages/python/src")], { encoding: "utf8" });
}

const apis = new Map([
  ...publicPackages().map(
    ({ folder }) => [folder, declarations(join(root, folder, "dist"))] as const,
  ),
  ["packages/python", pythonApi().trim()],
]);

const problems: string[] = [];
for (const [folder, api] of apis) {
  const path = join(root, folder, "api-report.txt");
  const input = `${HEADER}${api}\n`;
  if (process.argv.includes("--update")) writeFileSync(path, input);
  if (existsSync(path) && readFileSync(path, "utf8") === input) continue;
  problems.push(
    spawnSync("diff", ["-uN", path, "-"], { input, encoding: "utf8" }).stdout,
    `The public API of ${folder} changed. If that is meant, run \`pnpm run api\` and add a changeset.`,
  );
}
report(problems, `The API reports of ${apis.size} packages are up to date.`);
