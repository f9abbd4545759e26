import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const here = import.meta.dirname;
const BUNDLE = "../core/dist/facade-bundle.json";
/** The bundle holds Playwright's code, so the notice travels with it. */
const COPIES = {
  "_bundle.json": BUNDLE,
  "_pdf_reader.json": "../core/dist/facade-pdf-reader.json",
  NOTICE: "../core/NOTICE",
  LICENSE: "../../LICENSE",
};

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function read(path: string): string | undefined {
  return existsSync(join(here, path)) ? readFileSync(join(here, path), "utf8") : undefined;
}

function field(path: string, name: string): unknown {
  return (JSON.parse(read(path) ?? "{}") as Record<string, unknown>)[name];
}

const flags = process.argv.slice(2).filter((flag) => flag !== "--");
if (flags.some((flag) => flag !== "--check")) fail("Usage: pnpm run sync:python [--check]");

for (const [name, source] of Object.entries(COPIES)) {
  const path = `src/stagehand_middleware/facade/${name}`;
  const text = read(source) ?? fail(`${join(here, source)} is missing. Run scripts/setup --core.`);
  if (read(path) === text) continue;
  if (flags.length > 0) fail(`packages/python/${path} is stale. Run pnpm run sync:python.`);
  writeFileSync(join(here, path), text);
}

// pyproject.toml reads the distribution's version from package.json.
const [ours, cores] = [field("package.json", "version"), field(BUNDLE, "packageVersion")];
if (ours !== cores) {
  fail(`packages/python is at version ${String(ours)}, but the bundle is at ${String(cores)}.`);
}
