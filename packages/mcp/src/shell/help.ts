import type { Field, Subcommand } from "../contract.ts";
import { COMMON, flagOf, subcommands } from "./subcommands.ts";

export function row(left: string, right = ""): string {
  return `  ${left.padEnd(34)}  ${right}`.trimEnd();
}

export function usageOf({ name, words, fields }: Subcommand): string {
  const shown = words.flatMap((word) => fields.filter((field) => field.name === word));
  const parts = shown.map((field) => {
    const word = flagOf(field).toUpperCase() + (field.type === "list" ? "..." : "");
    return field.required ? word : `[${word}]`;
  });
  return [name, ...parts].join(" ");
}

function flagRow(field: Field): string {
  const placeholders = { string: "TEXT", number: "N", boolean: "", list: "TEXT", json: "JSON" };
  const value = field.choices?.join("|") ?? placeholders[field.type];
  const repeats = field.type === "list" ? "Repeat it for more" : undefined;
  return row(`--${flagOf(field)} ${value}`, field.help ?? repeats);
}

export function subcommandList(): string[] {
  return subcommands().map((each) => row(usageOf(each), each.help));
}

export function subcommandHelp(subcommand: Subcommand): string {
  const { help, words, fields, name } = subcommand;
  const named = fields.filter((field) => !words.includes(field.name));
  return [
    `stagehand-facade ${usageOf(subcommand)} [flags]`,
    name === "run" ? `${help}. CODE is the code itself, a file, or - for stdin.` : `${help}.`,
    [...named, ...COMMON].map(flagRow).join("\n"),
    "stagehand-facade --help lists the flags that a session can start with.",
  ].join("\n\n");
}
