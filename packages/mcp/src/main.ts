import { nodeProblem } from "./cli/node-version.ts";
import type { Environment } from "./cli/read-command.ts";

/** Runs the `stagehand-facade` executable, and gives its exit code. */
export async function main(given: string[], env: Environment): Promise<number> {
  const args = given[0] === "help" ? [...given.slice(1), "--help"] : given;
  try {
    const problem = nodeProblem();
    if (problem) throw new Error(problem);
    // Imported late, because an old Node would fail on them with a stack trace.
    const { findSubcommand, runSubcommand } = await import("./shell/run-subcommand.ts");
    const subcommand = findSubcommand(args);
    if (subcommand) return await runSubcommand(subcommand, env);
    const { runServer } = await import("./cli/run-server.ts");
    return await runServer(args, env);
  } catch (error) {
    console.error(`stagehand-facade: ${error instanceof Error ? error.message : String(error)}`);
    return 1;
  }
}
