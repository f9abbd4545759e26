import { readFileSync } from "node:fs";
import path from "node:path";
import { ALL_SKIPS } from "../skips.ts";
import type { Surveyed } from "./survey.ts";
import { playwrightVersion } from "./typed-members.ts";

export const PAGE_FILE = path.join(import.meta.dirname, "../../../docs/playwright-support.md");

/** Padded as the formatter would pad it. */
function table(rows: string[][]): string {
  const [head = [], ...body] = rows;
  const widths = head.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]): string =>
    `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}

function names(list: string[]): string {
  return list.map((name) => `\`${name}\``).join(", ");
}

export function count(classes: Surveyed[]): { working: number; all: number } {
  const working = classes.flatMap((each) => each.working).length;
  const lacking = classes.flatMap(({ refused, missing }) => [...Object.keys(refused), ...missing]);
  return { working, all: working + lacking.length };
}

function summaryRow(label: string, classes: Surveyed[]): string[] {
  const { working, all } = count(classes);
  return [label, `${working} of ${all}`, `${Math.floor((100 * working) / all)}%`];
}

function section(surveyed: Surveyed): string {
  const { name, working, refused, refusedOptions, events, refusedEvents } = surveyed;
  const byAdvice = new Map<string, string[]>();
  for (const [member, advice] of Object.entries(refused))
    byAdvice.set(advice, [...(byAdvice.get(advice) ?? []), member]);
  return [
    `### ${name}`,
    `${names(working)}.`,
    events.length > 0 && `Events: ${names(events)}.`,
    refusedEvents.length > 0 && `Refused events: ${names(refusedEvents)}.`,
    refusedOptions.length > 0 && `Refused options: ${names(refusedOptions)}.`,
    byAdvice.size > 0 && "Refused:",
    [...byAdvice].map(([advice, members]) => `- ${names(members)}: ${advice}`).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function renderPage(classes: Surveyed[]): string {
  const parts: Record<string, string> = {
    version: playwrightVersion,
    summary: table([
      ["Class", "Members that work", "Share"],
      ...classes.map((each) => summaryRow(each.name, [each])),
      summaryRow("All", classes),
    ]),
    skips: [...new Set(Object.values(ALL_SKIPS))].map((reason) => `- ${reason}`).join("\n"),
    members: classes.map(section).join("\n\n"),
  };
  const template = readFileSync(path.join(import.meta.dirname, "template.md"), "utf8");
  return template.replaceAll(/\{\{(\w+)\}\}/g, (_all, name: string) => parts[name] ?? "");
}
