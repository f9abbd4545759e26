import { flags, variableOf } from "./flags.ts";
import { readCommand, type Environment } from "./read-command.ts";
import { browserType } from "./settings.ts";

/** What finding Chromium, and showing its window, depend on. */
const machine = ["CHROME_PATH", "DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_RUNTIME_DIR"];

/**
 * The names of the environment variables that `stagehand-facade` reads when given `args`, for a
 * client that passes on only what it is told to. Throws on a bad flag.
 */
export function environmentNames(args: string[], env: Environment = process.env): string[] {
  const command = readCommand(args, env);
  const { values } = command;
  const used = [undefined, browserType(command), values.http && "http"];
  const own = [...flags].flatMap(([name, { only }]) =>
    used.includes(only) ? variableOf(name) : [],
  );
  return [...machine, ...own, ...(values.secret ?? []).map(({ name }) => name)];
}
