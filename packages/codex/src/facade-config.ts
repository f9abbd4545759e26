import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { CodexOptions } from "@openai/codex-sdk";
import { facadeTools } from "@stagehand-facade/core";
import { environmentNames } from "@stagehand-facade/mcp";

type Config = NonNullable<CodexOptions["config"]>;

export type FacadeServer =
  /** Codex starts `stagehand-facade` with these flags for each turn, so a browser lasts one turn. */
  | { args?: string[]; url?: never }
  /** A running HTTP server, and the environment variable that holds its token. */
  | { url: string; tokenVariable?: string; args?: never };

export const serverName = "browser";

/** The `config` for `new Codex()` that gives the model the three tools. Throws on a bad flag. */
export function facadeConfig(server: FacadeServer = {}): { mcp_servers: Record<string, Config> } {
  const settings = {
    // Otherwise the turn starts before the server is ready, and a broken server is ignored.
    required: true,
    // Otherwise calls are refused, since nobody is there to approve them.
    default_tools_approval_mode: "approve",
    // Otherwise the default model is shown no tool descriptions.
    omit_tools_from: ["code_mode", "deferred"],
    // The facade has deadlines of its own, and explains them to the model.
    tool_timeout_sec: 86_400,
    // Otherwise text is cut at about 48,000 bytes, which a page in Japanese reaches within budget.
    tools: Object.fromEntries(
      facadeTools().map(({ name }) => [name, { output_token_limit: 25_000 }]),
    ),
  };
  return { mcp_servers: { [serverName]: { ...transport(server), ...settings } } };
}

function transport(server: FacadeServer): Config {
  if (server.url !== undefined) {
    const { url, tokenVariable } = server;
    return { url, ...(tokenVariable && { bearer_token_env_var: tokenVariable }) };
  }
  const { args = [] } = server;
  const manifest = createRequire(import.meta.url).resolve("@stagehand-facade/mcp/package.json");
  return {
    command: process.execPath,
    args: [join(dirname(manifest), "bin.js"), ...args],
    // Names alone: the SDK puts the configuration on Codex's command line, for anyone to read.
    env_vars: environmentNames(args),
  };
}
