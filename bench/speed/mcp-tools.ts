/** Each tool that works by ID, behind one interface. */
import {
  startAgentBrowser,
  startOurMcp,
  startPlaywrightMcp,
  type Cli,
  type McpServer,
} from "../support/peers.ts";
import { AGENT_BROWSER, PLAYWRIGHT_MCP } from "./drivers.ts";
import { OURS } from "./measure.ts";

/** The few things that every tool can do by ID. */
export interface Tool {
  open(url: string): Promise<unknown>;
  snapshot(): Promise<string>;
  /** Finds the ID of a button in a snapshot. */
  button: (name: string) => RegExp;
  click(id: string): Promise<unknown>;
  /** Lifts a time limit that a large snapshot would reach on a slow machine. */
  bePatient?(): Promise<unknown>;
  close(): Promise<void>;
}

export const ours = (server: McpServer): Tool => ({
  open: (url) => server.call("run", { actions: [{ op: "goto", url }] }),
  snapshot: () => server.call("snapshot"),
  button: (name) => new RegExp(`\\[(\\d+-\\d+)\\] button "${name}"`),
  click: (id) => server.call("run", { actions: [{ op: "click", id }] }),
  close: () => server.close(),
});

const withRef = (name: string): RegExp => new RegExp(`button "${name}".*?ref=(\\w+)`);

export const playwrightMcp = (server: McpServer): Tool => ({
  open: (url) => server.call("browser_navigate", { url }),
  snapshot: () => server.call("browser_snapshot"),
  button: withRef,
  click: (target) => server.call("browser_click", { target }),
  bePatient: () =>
    server.call("browser_run_code_unsafe", { code: "async (page) => page.setDefaultTimeout(0)" }),
  close: () => server.close(),
});

const agentBrowser = (cli: Cli): Tool => ({
  open: (url) => cli.call("open", url),
  snapshot: () => cli.call("snapshot"),
  button: withRef,
  // Our result shows what changed, which costs this tool a second command.
  click: (id) => cli.call("click", `@${id}`).then(() => cli.call("snapshot")),
  close: () => cli.close(),
});

export const STARTERS: Record<string, () => Promise<Tool>> = {
  [OURS]: async () => ours(await startOurMcp()),
  [PLAYWRIGHT_MCP]: async () => playwrightMcp(await startPlaywrightMcp()),
  [AGENT_BROWSER]: async () => agentBrowser(startAgentBrowser()),
};
