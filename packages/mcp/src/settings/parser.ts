/** The one reader of arguments, for the server and for every shell command. */
import type * as Commander from "commander";

export interface FlagSpec {
  /** Without its dashes. */
  name: string;
  /** Stands for the value in the help. A switch has none. */
  placeholder?: string | undefined;
  help?: string | undefined;
  /** Its heading in the help. */
  group?: string;
  hidden?: boolean | undefined;
}

/** A flag as it was written. A switch that has no value of its own has the text `true`. */
export type GivenFlag = [name: string, text: string];

export interface Arguments {
  given: GivenFlag[];
  words: string[];
  help: boolean;
  /** The first mistake. It never quotes a value, which may be secret. */
  problem?: string | undefined;
}

const FLAG = /^--([a-z][\w-]*)(?:=(.*))?$/is;

export function commandWith(name: string, specs: FlagSpec[]): Commander.Command {
  // Required and not imported, so that a command with no flags does not wait for it.
  const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  const { Command, Option } = require("commander") as typeof Commander;
  const command = new Command(name).helpOption(false).helpCommand(false).exitOverride();
  for (const { name, placeholder, help, group = "Flags:", hidden = false } of specs) {
    const option = new Option(placeholder ? `--${name} <${placeholder}>` : `--${name}`, help);
    command.addOption(option.helpGroup(group).hideHelp(hidden));
  }
  // Its own messages would quote values, and the padding of wrapped help costs an agent tokens.
  return command.configureOutput({ outputError() {}, getOutHelpWidth: () => Infinity });
}

/** Only `--` begins a flag, so `-300` and `- item` are words. */
export function readArguments(args: string[], specs: FlagSpec[]): Arguments {
  const read: Arguments = { given: [], words: [], help: false };
  if (!args.some((arg) => arg.startsWith("-"))) return { ...read, words: [...args] };

  const command = commandWith("stagehand-facade", specs);
  for (const { name } of specs) {
    command.on(`option:${name}`, (text: string = "true") => {
      const isNextFlag = FLAG.test(text) && !args.includes(`--${name}=${text}`);
      if (isNextFlag && name !== "browser-arg") read.problem ??= `--${name} must be given a value.`;
      read.given.push([name, text]);
    });
  }
  let left: string[];
  try {
    ({ operands: read.words, unknown: left } = command.parseOptions(args));
  } catch {
    // Its only complaint is of a last flag that lacks its value.
    const problem = `${args.at(-1)} must be given a value.`;
    return { ...readArguments(args.slice(0, -1), specs), problem };
  }
  for (let arg = left.shift(); arg !== undefined; arg = left.shift()) {
    const [, name, text = ""] = FLAG.exec(arg) ?? [];
    if (arg === "--") read.words.push(...left.splice(0));
    else if (name === "help" || arg === "-h") read.help = true;
    else if (name === undefined) read.words.push(arg);
    // Commander leaves a switch that has a value, as in `--headed=false`.
    else if (specs.some((spec) => spec.name === name)) read.given.push([name, text]);
    else read.problem ??= `There is no flag --${name}. See --help, or put -- before mere text.`;
  }
  return read;
}
