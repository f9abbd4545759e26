import { UsageError } from "../common/usage-error.ts";
import { flagGroups, flags, variableOf, type Flag, type Values } from "./flags.ts";
import { readArguments, type FlagSpec, type GivenFlag } from "./parser.ts";

export type Environment = Record<string, string | undefined>;

export interface Given {
  /** From the flags, and otherwise from the environment. */
  values: Values;
  /** The names that were given as flags. */
  flagged: string[];
}

export const flagSpecs: FlagSpec[] = Object.entries(flagGroups).flatMap(([title, group]) =>
  Object.entries<Flag>(group).map(([name, flag]) => ({
    name,
    placeholder: flag.kind.placeholder,
    help: flag.variable ? `${flag.help} (${flag.variable})` : flag.help,
    group: `${title}:`,
    hidden: flag.private,
  })),
);

function read({ kind }: Flag, source: string, text: string): unknown {
  const value = kind.read(text);
  if (value === undefined) throw new UsageError(`${source} must be ${kind.expected}.`);
  return value;
}

/** Errors name the flag and never quote its value, which may be secret. */
export function valuesOf(given: GivenFlag[], env: Environment): Given {
  const values = new Map<string, unknown>();
  for (const [name, text] of given) {
    const flag = flags.get(name) as Flag;
    if (flag.private) {
      throw new UsageError(
        `Set ${variableOf(name)} in place of --${name}: others can read a command line.`,
      );
    }
    const value = read(flag, `--${name}`, text);
    const earlier = values.get(name);
    values.set(name, Array.isArray(earlier) ? earlier.concat(value) : value);
  }
  const flagged = [...values.keys()];
  for (const [name, flag] of flags) {
    const text = env[variableOf(name)]?.trim();
    if (text && !values.has(name)) values.set(name, read(flag, variableOf(name), text));
  }
  return { values: Object.fromEntries(values), flagged };
}

/** The arguments of the server and of `doctor`, which are flags alone. */
export function readFlags(args: string[], env: Environment): Given {
  const { given, words, problem } = readArguments(args, flagSpecs);
  if (problem) throw new UsageError(problem);
  const stray = words.find((word) => word !== "doctor");
  if (stray === undefined) return valuesOf(given, env);
  throw new UsageError(
    `Argument ${args.indexOf(stray) + 1} is neither a flag nor the command doctor. See --help.`,
  );
}
