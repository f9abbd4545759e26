import { messageOf } from "./common/log.ts";
import { nodeProblem } from "./common/versions.ts";
import type { Environment } from "./settings/read-flags.ts";

/** Runs the `stagehand-facade` executable, and gives its exit code. */
export async function main(given: string[], env: Environment): Promise<number> {
  const args = given[0] === "help" ? [...given.slice(1), "--help"] : given;
  try {
    const problem = nodeProblem();
    if (problem) throw new Error(problem);
    // Imported late, because an old Node would fail on them with a stack trace.
    const { runCommand } = await import("./shell/run-command.ts");
    const exitCode = await runCommand(args, env);
    if (exitCode !== undefined) return exitCode;
    const { serve } = await import("./server/serve.ts");
    await serve(args, env);
    return 0;
  } catch (error) {
    console.error(`stagehand-facade: ${messageOf(error)}`);
    return 1;
  }
}
