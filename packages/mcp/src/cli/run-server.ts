import manifest from "../../package.json" with { type: "json" };
import { help } from "./help.ts";
import { readCommand, type Environment } from "./read-command.ts";

/** All that the executable does without a subcommand for the shell. Gives the exit code. */
export async function runServer(args: string[], env: Environment): Promise<number> {
  const command = readCommand(args, env);
  if (command.action === "help" || command.action === "version") {
    console.log(command.action === "help" ? help() : manifest.version);
    return 0;
  }
  const { settingsOf } = await import("./settings.ts");
  const options = await settingsOf(command, env);
  if (command.action === "doctor") {
    const { doctor } = await import("./doctor.ts");
    return (await doctor(options)) ? 0 : 1;
  }
  const { serve } = await import("./serve.ts");
  await serve(command.values, options);
  return 0;
}
