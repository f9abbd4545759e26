import { row, subcommandList } from "../shell/help.ts";
import { flagGroups, variableOf, type Flag } from "./flags.ts";

export function help(): string {
  const groups = Object.entries(flagGroups).map(([title, group]) =>
    [title, ...Object.entries<Flag>(group).flatMap(([name, flag]) => lines(name, flag))].join("\n"),
  );
  return [
    "One browser for an agent, as an MCP server or as commands for its shell.",
    [
      "Usage",
      row("stagehand-facade [flags]", "Serve MCP"),
      row("stagehand-facade COMMAND [flags]", "Drive a browser that stays open between commands"),
      row("stagehand-facade COMMAND --help", "Show a command's own flags"),
      row("stagehand-facade doctor [flags]", "Check this machine, and say how to mend it"),
      row("stagehand-facade --help | --version"),
    ].join("\n"),
    ["Commands", ...subcommandList()].join("\n"),
    ...groups,
    "Each flag has an environment variable: the one shown, or else its name in the form\nSTAGEHAND_FACADE_NO_CODE. A flag wins over its variable.",
  ].join("\n\n");
}

function lines(name: string, flag: Flag): string[] {
  if (flag.private) return [row(variableOf(name), flag.help)];
  const usage = row(`--${name} ${flag.kind.placeholder ?? ""}`, flag.help);
  return flag.variable ? [usage, row("", `(${flag.variable})`)] : [usage];
}
