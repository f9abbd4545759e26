import { contractCommands, type Field, type Subcommand } from "../common/contract.ts";
import { flags, variableOf } from "../settings/flags.ts";
import { commandWith } from "../settings/parser.ts";
import { flagSpecs } from "../settings/read-flags.ts";
import { COMMON, flagOf, specOf, subcommands } from "./subcommands.ts";

const NAME = "stagehand-facade";

function wordsOf({ words, fields }: Subcommand): string[] {
  const shown = words.flatMap((word) => fields.filter((field) => field.name === word));
  return shown.map((field) => {
    const word = flagOf(field).toUpperCase() + (field.type === "list" ? "..." : "");
    return field.required ? word : `[${word}]`;
  });
}

export function usageOf(subcommand: Subcommand): string {
  return [subcommand.name, ...wordsOf(subcommand)].join(" ");
}

export function mainHelp(): string {
  const program = commandWith(NAME, [{ name: "version", help: "Print the version" }])
    .usage("[COMMAND] [flags]")
    .description(
      "One browser for an agent. With no command this serves MCP. Commands drive a browser that stays open between them, and COMMAND --help shows the flags of one.",
    )
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage()}` });
  const doctor = { name: "doctor", help: "Check this machine, and say how to mend it" };
  for (const each of [...subcommands(), { ...doctor, words: [], fields: [] }])
    program.command(each.name).usage(wordsOf(each).join(" ")).description(each.help);
  const variables = [...flags]
    .filter(([, flag]) => flag.private)
    .map(([name, flag]) => `  ${variableOf(name).padEnd(33)}  ${flag.help}`);
  return [
    program.helpInformation(),
    // Commander would put these first, and an agent wants the commands.
    commandWith(NAME, flagSpecs)
      .helpInformation()
      .replace(/^.*\n\n/, ""),
    "Variables that have no flag:",
    ...variables,
    "\nEach flag has an environment variable: the one shown, or else its name in the form\nSTAGEHAND_FACADE_NO_CODE. A flag wins over its variable.",
  ].join("\n");
}

/** As `--actions` takes it: `to.id` stands for `{"to":{"id":…}}`. */
function fieldInJson({ name, type, required, choices }: Field): string {
  const value = choices?.join("|") ?? (type === "string" || type === "list" ? "" : type);
  return `${name}${type === "list" ? "[]" : ""}${required ? "" : "?"}${value && `:${value}`}`;
}

function actionsHelp(actions: Subcommand[]): string {
  const rows = actions.map(({ name, fields }) => ({ name, fields: fields.map(fieldInJson) }));
  const isUsual = (field: string): boolean => /^(dialog|promptText)\b/.test(field);
  const usual = [...new Set(rows.flatMap(({ fields }) => fields))].filter(isUsual);
  const lacking = rows.filter(({ fields }) => !usual.every((field) => fields.includes(field)));
  const lines = rows.map(({ name, fields }) =>
    `  ${name.padEnd(9)} ${fields.filter((field) => !isUsual(field)).join(" ")}`.trimEnd(),
  );
  return [
    'Each action is {"op":NAME} with these fields (? is optional, [] a list, to.id is inside "to"):',
    ...lines,
    `All but ${lacking.map(({ name }) => name).join(", ")} also take ${usual.join(" ")}`,
    ...actions
      .flatMap(({ fields }) => fields.filter(({ type, help }) => type === "json" && help))
      .map(({ name, help }) => `${name}: ${help}`),
    "",
  ].join("\n");
}

export function subcommandHelp(subcommand: Subcommand): string {
  const { help, words, fields, name } = subcommand;
  const named = [...fields.filter((field) => !words.includes(field.name)), ...COMMON];
  const isRun = name === "run";
  const command = commandWith(`${NAME} ${usageOf(subcommand)}`, named.map(specOf))
    .usage("[flags]")
    .description(isRun ? `${help}. CODE is the code itself, a file, or - for stdin.` : `${help}.`);
  return [
    command.helpInformation(),
    ...(isRun ? [actionsHelp(contractCommands().filter(({ tool }) => !tool))] : []),
    `${NAME} --help lists the flags that a session can start with.`,
  ].join("\n");
}
