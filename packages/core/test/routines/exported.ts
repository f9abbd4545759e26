import { execFile } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { toPlaywright } from "../../src/index.ts";
import { tempDir } from "../support/temp-dir.ts";

/** Runs a routine's script in real Playwright, and gives what it printed and its folder. */
export async function runExported(routine, words = [], env = {}) {
  const cwd = tempDir();
  symlinkSync(join(import.meta.dirname, "../../node_modules"), join(cwd, "node_modules"));
  writeFileSync(join(cwd, "job.mjs"), toPlaywright(routine, { module: "playwright-core" }));
  const options = { cwd, env: { ...process.env, ...env } };
  const { stdout } = await promisify(execFile)(process.execPath, ["job.mjs", ...words], options);
  return { printed: stdout.trim(), cwd };
}
