import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");

export interface Manifest {
  name: string;
  version?: string;
  private?: boolean;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export interface Project {
  /** From the root, such as `packages/core`. */
  folder: string;
  manifest: Manifest;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(resolve(root, folder, "package.json"), "utf8")) as Manifest;
}

/** Every workspace package but the root, with those under `packages/` first. */
export function projects(): Project[] {
  const listed = execFileSync("pnpm", ["list", "--recursive", "--depth=-1", "--json"], {
    cwd: root,
    encoding: "utf8",
  });
  const rank = (folder: string): number => (folder.startsWith("packages/") ? 0 : 1);
  return (JSON.parse(listed) as { path: string }[])
    .map(({ path }) => relative(root, path))
    .filter(Boolean)
    .toSorted((a, b) => rank(a) - rank(b) || a.localeCompare(b))
    .map((folder) => ({ folder, manifest: readManifest(join(root, folder)) }));
}

/** Ends a check: prints its problems, and fails the process if there are any. */
export function report(problems: string[], success: string): void {
  if (problems.length === 0) return console.log(success);
  console.error(problems.join("\n"));
  process.exitCode = 1;
}

/** The packages that are released to npm users. */
export function publicPackages(): Project[] {
  return projects().filter(({ manifest }) => !manifest.private);
}
