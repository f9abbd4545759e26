import type { Driver } from "./driver.ts";

/** By adapter. Each is loaded only if it is asked for, so that its framework need not be installed. */
export const driversOf: Record<string, () => Promise<Driver[]>> = {
  "vercel-ai": async () => (await import("./vercel-ai.ts")).vercelAi,
  mastra: async () => (await import("./mastra.ts")).mastra,
  "claude-agent-sdk": async () => [(await import("./claude.ts")).claudeAgentSdk],
  anthropic: async () => [(await import("./anthropic.ts")).anthropic],
  mcp: async () => [(await import("./claude.ts")).mcp],
  cli: async () => [(await import("./cli.ts")).cli],
  codex: async () => (await import("./codex.ts")).codex,
  // eve needs Node 24.
  eve: async () => (parseInt(process.versions.node) < 24 ? [] : [(await import("./eve.ts")).eve]),
  pi: async () => [(await import("./pi.ts")).pi],
  deepagents: async () => (await import("./deepagents.ts")).deepagents,
  python: async () => [(await import("./deepagents-python.ts")).deepagentsPython],
  cursor: async () => [(await import("./cursor.ts")).cursor],
};
