import { flagGroups, variableOf, type Flag } from "./flags.ts";

export function help(): string {
  const groups = Object.entries(flagGroups).map(([title, group]) =>
    [title, ...Object.entries<Flag>(group).flatMap(([name, flag]) => lines(name, flag))].join("\n"),
  );
  return [
    "An MCP server that gives an agent one browser, through run, snapshot and screenshot.",
    [
      "Usage",
      "  stagehand-facade [flags]            Serve MCP",
      "  stagehand-facade doctor [flags]     Check this machine, and say how to mend it",
      "  stagehand-facade --help | --version",
    ].join("\n"),
    ...groups,
    "Each flag has an environment variable: the one shown, or else its name in the form\nSTAGEHAND_FACADE_NO_CODE. A flag wins over its variable.",
  ].join("\n\n");
}

function lines(name: string, flag: Flag): string[] {
  const row = (left: string, right: string): string => `  ${left.padEnd(34)}  ${right}`;
  if (flag.private) return [row(variableOf(name), flag.help)];
  const usage = row(`--${name} ${flag.kind.placeholder ?? ""}`, flag.help);
  return flag.variable ? [usage, row("", `(${flag.variable})`)] : [usage];
}
