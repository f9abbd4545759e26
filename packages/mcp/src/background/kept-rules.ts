/** What of a session's rules is written to disk, and how its next process gets them back. */
import type { Asked } from "../session-folder/joining.ts";
import type { KeptRules } from "../session-folder/record.ts";
import { PROXY_VARIABLES } from "../settings/environment-names.ts";
import { browserType, flags, variableOf } from "../settings/flags.ts";
import type { Environment, Given } from "../settings/read-flags.ts";
import { inUse, rulesOf } from "./rules.ts";

/** Providers put a key before the host, in the query, or in the path. */
const KEY_IN_ADDRESS = /[@?#]|[^/]\/[^/]{16,}/;

function mayHoldKey(name: string, value: unknown): boolean {
  const flag = flags.get(name);
  if (flag?.private || flag?.kind.placeholder === "JSON") return true;
  if (name === "browser-arg") return /:.*@|:\/\/.*\?/.test(String(value));
  return flag?.kind.placeholder === "URL" && KEY_IN_ADDRESS.test(String(value));
}

/** Of a setting that may hold a password or a key, only the name is kept. */
export function toKeep(rules: Given, env: Environment): KeptRules {
  const entries = inUse(rules, browserType(rules));
  const proxies = PROXY_VARIABLES.filter((name) => env[name] && browserType(rules) === "local");
  const hasLogin = (name: string): boolean => env[name]?.includes("@") ?? false;
  return {
    values: Object.fromEntries(entries.filter((entry) => !mayHoldKey(...entry))),
    flagged: rules.flagged,
    proxies: Object.fromEntries(
      proxies.filter((name) => !hasLogin(name)).map((name) => [name, env[name]]),
    ),
    withheld: [
      ...entries.filter((entry) => mayHoldKey(...entry)).map(([name]) => name),
      ...proxies.filter(hasLogin),
    ],
  };
}

function spelt(name: string): string {
  const flag = flags.get(name);
  if (!flag) return name;
  return flag.private ? variableOf(name) : `--${name} (or ${variableOf(name)})`;
}

/**
 * A crash must not lift the rules in silence, so only `close` forgets them. Throws if the command
 * does not give a withheld setting again. `kept` names the flags that it did not repeat.
 */
export function restore(
  earlier: KeptRules | undefined,
  asked: Asked,
): { rules: Given; proxies: Environment; kept: string[] } {
  const own = rulesOf(asked);
  const lacks = (name: string): boolean =>
    flags.has(name) ? !(name in own.values) : !asked.env[name];
  const missing = earlier?.withheld?.filter(lacks) ?? [];
  if (missing.length > 0) {
    throw new Error(
      `The session's process has ended. It had ${missing.map(spelt).join(" and ")}, which may hold a password and was not stored. Nothing ran. Give that again, or run close to start anew.`,
    );
  }
  return {
    rules: {
      values: { ...earlier?.values, ...own.values },
      flagged: [...new Set([...(earlier?.flagged ?? []), ...own.flagged])],
    },
    proxies: Object.fromEntries(
      Object.entries(earlier?.proxies ?? {}).filter(([name]) => lacks(name)),
    ),
    kept: Object.keys(earlier?.values ?? {}).filter(lacks),
  };
}
