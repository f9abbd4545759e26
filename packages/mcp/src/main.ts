import manifest from "../package.json" with { type: "json" };
import { help } from "./cli/help.ts";
import { nodeProblem } from "./cli/node-version.ts";
import { readCommand, type Environment } from "./cli/read-command.ts";
import { settingsOf } from "./cli/settings.ts";

/** Runs the `stagehand-facade` executable, and gives its exit code. */
export async function main(args: string[], env: Environment): Promise<number> {
  try {
    const command = readCommand(args, env);
    if (command.action === "help" || command.action === "version") {
      console.log(command.action === "help" ? help() : manifest.version);
      return 0;
    }
    const problem = nodeProblem();
    if (problem) throw new Error(problem);
    const options = settingsOf(command, env);

    // Imported late, because an old Node would fail on them with a stack trace.
    if (command.action === "doctor") {
      const { doctor } = await import("./cli/doctor.ts");
      return (await doctor(options)) ? 0 : 1;
    }
    const { serve } = await import("./cli/serve.ts");
    await serve(command.values, options);
    return 0;
  } catch (error) {
    console.error(`stagehand-facade: ${error instanceof Error ? error.message : String(error)}`);
    return 1;
  }
}
