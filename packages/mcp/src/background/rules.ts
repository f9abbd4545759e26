/** Which flags a session starts with, and whether a later command asks for the same. */
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  appliesTo,
  browserType,
  flagGroups,
  flags,
  variableOf,
  type Flag,
  type Values,
} from "../settings/flags.ts";
import type { Given } from "../settings/read-flags.ts";
import type { Asked } from "../session-folder/protocol.ts";

export type Rules = Given;

function isForServers(name: string): boolean {
  return name in flagGroups.Server && name !== "idle-ms";
}

function valuesOf(rules: Rules): [string, unknown][] {
  return Object.entries(rules.values);
}

/** A command's flags, with whole paths, since the next command may come from another directory. */
export function rulesOf(asked: Asked): Rules {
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

/** What may be written to disk. A variable of the browser's group may hold a key. */
export function lasting(rules: Rules): Rules {
  const entries = valuesOf(rules).filter(
    ([name]) => rules.flagged.includes(name) || !(name in flagGroups.Browser),
  );
  return { values: Object.fromEntries(entries), flagged: rules.flagged };
}

/** Neither order, repetition nor a switch that is spelt out as off makes another rule. */
function meaning(value: unknown): unknown {
  if (!Array.isArray(value)) return value === false ? undefined : value;
  return new Set(value.map((entry) => JSON.stringify(entry)));
}

/** How the user wrote the first setting of `wanted` that the session does not have. */
export function firstDifference(session: Rules, wanted: Rules): string | undefined {
  const browser = browserType(session);
  const has: Record<string, unknown> = { "allow-private": true, ...session.values, browser };
  for (const [name, value] of valuesOf(wanted)) {
    const isFlagged = wanted.flagged.includes(name);
    // A variable for another kind of browser asks nothing of this one.
    if (!isFlagged && name in flagGroups.Browser && !appliesTo(flags.get(name) as Flag, browser))
      continue;
    if (!isDeepStrictEqual(meaning(has[name]), meaning(value)))
      return isFlagged ? `--${name}` : variableOf(name);
  }
  return undefined;
}
