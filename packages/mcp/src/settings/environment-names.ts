import { appliesTo, browserType, flags, variableOf } from "./flags.ts";
import { readFlags, type Environment } from "./read-flags.ts";

/** Chromium reads these itself. */
export const PROXY_VARIABLES = ["http_proxy", "https_proxy", "all_proxy", "no_proxy"].flatMap(
  (name) => [name, name.toUpperCase()],
);

/** What it takes to find Chromium, show its window and reach the web. */
const machine = [
  "CHROME_PATH",
  "DISPLAY",
  "WAYLAND_DISPLAY",
  "XAUTHORITY",
  "XDG_RUNTIME_DIR",
  ...PROXY_VARIABLES,
];

/**
 * The names of the environment variables that `stagehand-facade` needs over stdio when given `args`,
 * for a client that passes on only what it is told to. Throws on a bad flag.
 */
export function environmentNames(args: string[], env: Environment = process.env): string[] {
  const command = readFlags(args, env);
  const own = [...flags]
    .filter(([name, flag]) => name !== "http" && appliesTo(flag, browserType(command)))
    .map(([name]) => variableOf(name));
  return [...machine, ...own, ...(command.values.secret ?? []).map(({ name }) => name)];
}
