import { globSync } from "node:fs";
import { join } from "node:path";
import { root, type Project } from "./workspace.ts";

export type Tier = "fast" | "default" | "all";

const WITHOUT_SLOW = `--exclude "**/*.slow.test.ts"`;
/** Unit tests are those that sit beside their source. */
const VITEST_FLAGS = { fast: `${WITHOUT_SLOW} src/`, default: WITHOUT_SLOW, all: "" };

/** The command for a project's tests in this tier, if it has any there. */
export function testCommand({ folder, manifest }: Project, tier: Tier): string | undefined {
  const script = manifest.scripts?.["test"];
  if (!script) return undefined;
  const command = `pnpm -C ${folder} run test`;
  // pytest picks its tests by TEST_TIER.
  if (script.includes("pytest")) return command;
  if (tier === "fast" && globSync("src/**/*.test.ts", { cwd: join(root, folder) }).length === 0)
    return undefined;
  return `${command} ${VITEST_FLAGS[tier]}`;
}
