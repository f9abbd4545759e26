/** Which flags a session starts with, and whether a later command asks for the same. */
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  appliesTo,
  browserType,
  flagGroups,
  flags,
  variableOf,
  type BrowserType,
  type Flag,
  type Values,
} from "../settings/flags.ts";
import type { Given } from "../settings/read-flags.ts";
import type { Asked } from "../session-folder/joining.ts";

function isForServers(name: string): boolean {
  return name in flagGroups.Server && name !== "idle-ms";
}

function valuesOf(rules: Given): [string, unknown][] {
  return Object.entries(rules.values);
}

/** A command's flags, with whole paths, since the next command may come from another directory. */
export function rulesOf(asked: Asked): Given {
  const stray = asked.flagged.find(isForServers);
  if (stray) throw new Error(`--${stray} applies only to the MCP server.`);
  const entries = valuesOf(asked)
    .filter(([name]) => !isForServers(name))
    .map(([name, value]) => {
      const isPath = /^(FILE|DIR)$/.test(flags.get(name)?.kind.placeholder ?? "");
      return [name, isPath ? resolve(asked.cwd, value as string) : value];
    });
  return { values: Object.fromEntries(entries) as Values, flagged: asked.flagged };
}

/** A variable for another kind of browser asks nothing of this one. */
export function inUse(rules: Given, browser: BrowserType): [string, unknown][] {
  return valuesOf(rules).filter(
    ([name]) =>
      rules.flagged.includes(name) ||
      !(name in flagGroups.Browser) ||
      appliesTo(flags.get(name) as Flag, browser),
  );
}

/** Neither order, repetition nor a switch that is spelt out as off makes another rule. */
function meaning(value: unknown): unknown {
  if (!Array.isArray(value)) return value === false ? undefined : value;
  return new Set(value.map((entry) => JSON.stringify(entry)));
}

/** How the user wrote the first setting of `wanted` that the session does not have. */
export function firstDifference(session: Given, wanted: Given): string | undefined {
  const browser = browserType(session);
  const has: Record<string, unknown> = { "allow-private": true, ...session.values, browser };
  for (const [name, value] of inUse(wanted, browser)) {
    if (!isDeepStrictEqual(meaning(has[name]), meaning(value)))
      return wanted.flagged.includes(name) ? `--${name}` : variableOf(name);
  }
  return undefined;
}
