import { flags, variableOf, type Flag, type Values } from "./flags.ts";
import { toggle } from "./kinds.ts";

export type Environment = Record<string, string | undefined>;

export interface Command {
  action: "serve" | "doctor" | "help" | "version";
  /** From the flags, and otherwise from the environment. */
  values: Values;
  /** The names that were given as flags. */
  flagged: string[];
}

const options = Object.fromEntries(
  [...flags].map(
    ([name, { kind }]) => [name, { type: kind === toggle ? "boolean" : "string" }] as const,
  ),
);

/** Errors name the flag and never quote its value, which may be secret. */
export function readCommand(args: string[], env: Environment): Command {
  if (args.includes("--help") || args.includes("-h"))
    return { action: "help", values: {}, flagged: [] };
  if (args.includes("--version")) return { action: "version", values: {}, flagged: [] };

  let action: Command["action"] = "serve";
  const values = new Map<string, unknown>();
  // Loaded only if there are flags, which most shell commands lack.
  const util = args.length > 0 ? process.getBuiltinModule("node:util") : undefined;
  // Not strict, which would refuse `--browser-arg --lang=fr`.
  const parsed = util?.parseArgs({ args, options, strict: false, tokens: true });
  for (const token of parsed?.tokens ?? []) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional") {
      if (token.value !== "doctor") {
        throw new Error(
          `Argument ${token.index + 1} is neither a flag nor the command doctor. See --help.`,
        );
      }
      action = "doctor";
      continue;
    }
    const { name, rawName, inlineValue } = token;
    const flag = flags.get(name);
    if (!flag) throw new Error(`There is no flag ${rawName}. See --help.`);
    if (flag.private) {
      throw new Error(
        `Set ${variableOf(name)} in place of ${rawName}: others can read a command line.`,
      );
    }
    const swallowedFlag = !inlineValue && name !== "browser-arg" && token.value?.startsWith("--");
    const given = swallowedFlag ? "" : (token.value ?? (flag.kind === toggle ? "true" : ""));
    const value = read(flag, rawName, given);
    const earlier = values.get(name);
    values.set(name, Array.isArray(earlier) ? earlier.concat(value) : value);
  }

  const flagged = [...values.keys()];
  for (const [name, flag] of flags) {
    const given = env[variableOf(name)]?.trim();
    if (given && !values.has(name)) values.set(name, read(flag, variableOf(name), given));
  }
  return { action, values: Object.fromEntries(values), flagged };
}

function read({ kind }: Flag, source: string, given: string): unknown {
  const value = kind.read(given);
  if (value === undefined) throw new Error(`${source} must be ${kind.expected}.`);
  return value;
}
