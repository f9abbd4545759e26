import { execFile } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CHROME, LOOPBACK_ONLY, VIEWPORT } from "./local.ts";

const run = promisify(execFile);

/** The peers are large and only the benchmarks need them, so they are no workspace dependency. */
const FOLDER = join(import.meta.dirname, "..", ".peers");
const VERSIONS = {
  "@playwright/mcp": "0.0.86",
  "@playwright/cli": "0.1.22",
  "agent-browser": "0.41.2",
};

export interface McpServer {
  /** Gives the result's text, and throws on a failure. */
  call(name: string, input?: object): Promise<string>;
  /** The tools and instructions, as a model is shown them. */
  advertised(): Promise<string>;
  close(): Promise<void>;
}

export interface Cli {
  call(...args: string[]): Promise<string>;
  /** What an agent reads before its first command. */
  skill(): Promise<string>;
  close(): Promise<void>;
}

export async function installPeers(): Promise<void> {
  if (Object.keys(VERSIONS).every((name) => existsSync(join(FOLDER, "node_modules", name)))) return;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(
    join(FOLDER, "package.json"),
    JSON.stringify({ private: true, dependencies: VERSIONS }),
  );
  await run(
    "npm",
    ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"],
    { cwd: FOLDER },
  );
}

/** A home of its own, so that a peer reads no configuration of this machine and leaves nothing on it. */
function scratch(): { home: string; env: Record<string, string>; remove: () => void } {
  const home = mkdtempSync(join(tmpdir(), "peer-"));
  const env = {
    PATH: process.env["PATH"] ?? "",
    HOME: home,
    CI: "1",
    DO_NOT_TRACK: "1",
    NO_UPDATE_NOTIFIER: "1",
  };
  return { home, env, remove: () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }) };
}

async function connect(argsFor: (home: string) => string[], lastCall?: string): Promise<McpServer> {
  const { home, env, remove } = scratch();
  const client = new Client({ name: "bench", version: "0" });
  const command = process.execPath;
  await client.connect(new StdioClientTransport({ command, args: argsFor(home), env, cwd: home }));
  const call = async (name: string, input: object = {}): Promise<string> => {
    const { content, isError } = await client.callTool(
      { name, arguments: { ...input } },
      undefined,
      { timeout: 300_000 },
    );
    const text = (content as { text?: string }[]).map((part) => part.text ?? "").join("\n");
    if (isError) throw new Error(text);
    return text;
  };
  return {
    call,
    async advertised() {
      const { tools } = await client.listTools();
      const shown = tools.map(({ name, description, inputSchema }) => ({
        name,
        description,
        inputSchema,
      }));
      return JSON.stringify(shown) + (client.getInstructions() ?? "");
    },
    async close() {
      if (lastCall) await call(lastCall).catch(() => undefined);
      await client.close();
      remove();
    },
  };
}

const OUR_BIN = fileURLToPath(
  new URL("bin.js", import.meta.resolve("@stagehand-facade/mcp/package.json")),
);
const OUR_FLAGS = [
  `--executable-path=${CHROME}`,
  `--browser-arg=${LOOPBACK_ONLY}`,
  `--viewport=${VIEWPORT.width}x${VIEWPORT.height}`,
];
const PLAYWRIGHT_LAUNCH = {
  isolated: true,
  launchOptions: {
    executablePath: CHROME,
    headless: true,
    chromiumSandbox: false,
    args: [LOOPBACK_ONLY],
  },
  contextOptions: { viewport: VIEWPORT },
};

export function startOurMcp(...flags: string[]): Promise<McpServer> {
  return connect(() => [OUR_BIN, ...OUR_FLAGS, ...flags]);
}

/** With `cdpEndpoint` it drives that browser instead of launching one. */
export function startPlaywrightMcp(cdpEndpoint?: string): Promise<McpServer> {
  const browser = {
    browserName: "chromium",
    ...(cdpEndpoint ? { cdpEndpoint } : PLAYWRIGHT_LAUNCH),
  };
  return connect((home) => {
    const config = join(home, "config.json");
    writeFileSync(config, JSON.stringify({ browser, timeouts: { settle: 0 } }));
    return [join(FOLDER, "node_modules/@playwright/mcp/cli.js"), "--config", config];
  }, "browser_close");
}

/** `starting` gives the words that `open` needs besides its address. */
function commandLine(
  [file = "", ...first]: string[],
  variables: Record<string, string>,
  starting: (home: string) => string[] = () => [],
): Omit<Cli, "skill"> {
  const { home, env, remove } = scratch();
  const options = { env: { ...env, ...variables }, cwd: home, maxBuffer: 2 ** 28 };
  const call = async (...args: string[]): Promise<string> =>
    (await run(file, [...first, ...args, ...(args[0] === "open" ? starting(home) : [])], options))
      .stdout;
  return { call, close: () => call("close").then(remove) };
}

function peerFile(path: string): string {
  return join(FOLDER, "node_modules", path);
}

export function startOurCli(): Cli {
  const cli = commandLine([process.execPath, OUR_BIN], {}, () => OUR_FLAGS);
  return { ...cli, skill: () => cli.call("skill") };
}

export function startPlaywrightCli(): Cli {
  const bin = peerFile("@playwright/cli/playwright-cli.js");
  const cli = commandLine([process.execPath, bin], {}, (home) => {
    const browser = { browserName: "chromium", ...PLAYWRIGHT_LAUNCH };
    writeFileSync(join(home, "config.json"), JSON.stringify({ browser, timeouts: { settle: 0 } }));
    return ["--config=config.json"];
  });
  const skill = peerFile("@playwright/cli/skills/playwright-cli/SKILL.md");
  return { ...cli, skill: () => readFile(skill, "utf8") };
}

export function startAgentBrowser(): Cli {
  // Its native executable, because the Node script in front of it would add to every command.
  const bin = peerFile(`agent-browser/bin/agent-browser-${process.platform}-${process.arch}`);
  chmodSync(bin, 0o755);
  const cli = commandLine([bin], {
    AGENT_BROWSER_EXECUTABLE_PATH: CHROME,
    AGENT_BROWSER_ARGS: `--no-sandbox,${LOOPBACK_ONLY}`,
  });
  // The skill that it installs only says to load this one.
  const skill = peerFile("agent-browser/skill-data/core/SKILL.md");
  return { ...cli, skill: () => readFile(skill, "utf8") };
}

export interface Peer {
  snapshot(url: string): Promise<string>;
  close(): Promise<void>;
}

export const peers: Record<string, () => Promise<Peer>> = {
  async [`Playwright MCP ${VERSIONS["@playwright/mcp"]}`]() {
    const server = await startPlaywrightMcp();
    return {
      snapshot: (url) =>
        server.call("browser_navigate", { url }).then(() => server.call("browser_snapshot")),
      close: () => server.close(),
    };
  },
  async [`agent-browser ${VERSIONS["agent-browser"]}`]() {
    const cli = startAgentBrowser();
    return {
      snapshot: (url) => cli.call("open", url).then(() => cli.call("snapshot")),
      close: () => cli.close(),
    };
  },
};
