import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { root } from "./workspace.ts";

// Makes the given folder a repository whose one commit is the working tree, with no ignored file.
const target = resolve(process.argv[2] ?? "");
if (target === root) throw new Error("Name a folder to copy the checkout to.");

// A git hook sets variables that would point these commands at the real repository.
const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"));
const env = { ...Object.fromEntries(inherited), GIT_CONFIG_GLOBAL: "/dev/null" };
const git = (...args: string[]): unknown => execFileSync("git", args, { cwd: target, env });

git("init", "--quiet", "--initial-branch=main");
git(`--work-tree=${root}`, "add", "--all");
git("-c", "user.name=copy", "-c", "user.email=copy@example.com", "commit", "-qm", "Copy");
git("checkout", "--quiet", "--", ".");
