import { execFile } from "node:child_process";
import { join } from "node:path";
import { root } from "../src/workspace.ts";

/** What a user's shell would have: nothing that pnpm or vitest set, and no model's key. */
const OURS =
  /^(npm_(package|lifecycle|command|execpath|node_execpath|config_user_agent)|pnpm_config_verify|PNPM_(SCRIPT|PACKAGE)|INIT_CWD|NODE_(PATH|ENV)|VITEST|ANTHROPIC_|OPENAI_)/;
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !OURS.test(name)),
);
const PATH = process.env.PATH.split(":")
  .filter((folder) => !folder.includes("node_modules/.bin"))
  .join(":");

/** Runs bash, and gives its output. A failure carries all that was printed. */
export function shell(cwd: string, script: string, env = {}) {
  const options = {
    cwd,
    env: { ...inherited, PATH, MASTRA_TELEMETRY_DISABLED: "1", ...env },
    maxBuffer: 2 ** 26,
  };
  return new Promise<string>((resolve, reject) => {
    execFile("bash", ["-euc", script], options, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

/** Checks the `.mts` files of a project outside the workspace, with the workspace's compiler. */
export function typeCheck(project: string) {
  return shell(
    project,
    `"$M/.bin/tsc" --noEmit --strict --skipLibCheck --module nodenext --target es2022 --types node --typeRoots "$M/@types" *.mts`,
    { M: join(root, "node_modules") },
  );
}
