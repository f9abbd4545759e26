import { execFile } from "node:child_process";
import { copyFileSync, existsSync, globSync, readFileSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import { archiveProblems, noticeText } from "./notices.ts";
import { projects, publicPackages, readManifest, report, root } from "./workspace.ts";

const out = resolve(process.argv[2] ?? "release");
const withPython = !process.argv.includes("--npm-only");
const { version } = readManifest("packages/core");
const bin = (name: string): string => join(root, "scripts/node_modules/.bin", name);

/** What a command printed, if it failed. */
async function attempt(folder: string, command: string, ...args: string[]): Promise<string[]> {
  try {
    await promisify(execFile)(command, args, { cwd: join(root, folder) });
    return [];
  } catch (error) {
    const { message, stdout } = error as Error & { stdout?: string };
    return [`${folder}: ${message}${stdout ?? ""}`];
  }
}

async function packNpm(folder: string): Promise<string[]> {
  const tarball = join(out, `stagehand-facade-${basename(folder)}-${version}.tgz`);
  // The build is already fresh. `prepack` is for installs from git.
  const failed = await attempt(folder, "pnpm", "pack", "--ignore-scripts", "--out", tarball);
  if (failed.length > 0) return failed;
  const checks = await Promise.all([
    attempt(folder, bin("publint"), "run", "--strict", tarball),
    attempt(
      folder,
      bin("attw"),
      tarball,
      "--profile=esm-only",
      "--no-definitely-typed",
      "--entrypoints",
      ".",
    ),
  ]);
  return [...checks.flat(), ...archiveProblems(tarball)];
}

async function packPython(): Promise<string[]> {
  const folder = "packages/python";
  const failed = await attempt(folder, "uv", "build", "--no-create-gitignore", "--out-dir", out);
  if (failed.length > 0) return failed;
  const files = [".tar.gz", "-py3-none-any.whl"].map((end) => `stagehand_facade-${version}${end}`);
  return files.flatMap((file) => archiveProblems(join(out, file)));
}

const OURS = ["stagehand[-_]facade-*.{tgz,whl,tar.gz}", "CHANGELOG-*.md"];
for (const file of globSync(OURS, { cwd: out })) rmSync(join(out, file));

const problems: string[] = [];
if (readFileSync(join(root, "packages/core/NOTICE"), "utf8") !== noticeText()) {
  problems.push("packages/core/NOTICE is not that of the bundle. Run `pnpm run notice`.");
}
for (const { folder } of publicPackages()) problems.push(...(await packNpm(folder)));
if (withPython) problems.push(...(await packPython()));

for (const { folder, manifest } of projects()) {
  if (manifest.version !== undefined && manifest.version !== version) {
    problems.push(`${folder} is at ${manifest.version}, but core is at ${version}.`);
  }
  const changelog = join(root, folder, "CHANGELOG.md");
  if (existsSync(changelog)) copyFileSync(changelog, join(out, `CHANGELOG-${basename(folder)}.md`));
}

const files = globSync(OURS, { cwd: out }).toSorted();
report(problems, `Packed and checked, in ${out}:\n${files.map((file) => `  ${file}`).join("\n")}`);
