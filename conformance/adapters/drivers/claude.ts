import { query, type Options } from "@anthropic-ai/claude-agent-sdk";
import { facadeQueryOptions } from "@stagehand-facade/claude-agent-sdk";
import { serveHttp } from "@stagehand-facade/mcp";
import { isolateClaude } from "../../model-server/index.ts";
import { prompt, type Driver } from "./driver.ts";

export async function askClaude(
  modelUrl: string,
  options: Options,
  signal?: AbortSignal,
): Promise<string> {
  using isolated = isolateClaude(modelUrl);
  const abortController = new AbortController();
  signal?.addEventListener("abort", () => abortController.abort());
  let answer = "";
  for await (const message of query({
    prompt,
    options: { ...isolated.options, ...options, abortController },
  })) {
    if (message.type === "result" && message.subtype === "success") answer = message.result;
  }
  return answer;
}

export const claudeAgentSdk: Driver = {
  adapter: "claude-agent-sdk",
  variant: "query",
  run: ({ modelUrl, facade, signal, stopOnLoss }) =>
    askClaude(
      modelUrl,
      { ...facadeQueryOptions(facade), ...(!stopOnLoss && { hooks: {} }) },
      signal,
    ),
};

/** Codex's driver covers the executable over stdio. */
export const mcp: Driver = {
  adapter: "mcp",
  variant: "Claude Code over HTTP",
  async run({ modelUrl, facade, signal }) {
    await using server = await serveHttp(facade);
    const mcpServers = { browser: { type: "http", url: server.url } } as const;
    return await askClaude(modelUrl, { mcpServers, allowedTools: ["mcp__browser__*"] }, signal);
  },
};
