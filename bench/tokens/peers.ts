import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const run = promisify(execFile);

/** The peers are large and only this measurement needs them, so they are no workspace dependency. */
const FOLDER = join(import.meta.dirname, "..", ".peers");
const VERSIONS = { "@playwright/mcp": "0.0.86", "agent-browser": "0.41.2" };

/** One rule without a comma, because agent-browser splits its arguments there. */
export const LOOPBACK_ONLY = "--host-resolver-rules=MAP * 127.0.0.1";
export const VIEWPORT = { width: 1280, height: 720 };

export interface Peer {
  snapshot(url: string): Promise<string>;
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
function scratch(): { home: string; env: Record<string, string>; remove(): void } {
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

async function playwrightMcp(executablePath: string): Promise<Peer> {
  const folder = scratch();
  const config = join(folder.home, "config.json");
  const launchOptions = {
    executablePath,
    headless: true,
    chromiumSandbox: false,
    args: [LOOPBACK_ONLY],
  };
  const browser = {
    browserName: "chromium",
    isolated: true,
    launchOptions,
    contextOptions: { viewport: VIEWPORT },
  };
  writeFileSync(config, JSON.stringify({ browser }));
  const client = new Client({ name: "bench", version: "0" });
  const args = [join(FOLDER, "node_modules/@playwright/mcp/cli.js"), "--config", config];
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args,
      env: folder.env,
      cwd: folder.home,
    }),
  );
  const call = async (name: string, input: Record<string, string>): Promise<string> => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const text = (content as { text?: string }[]).map((part) => part.text ?? "").join("\n");
    if (isError) throw new Error(text);
    return text;
  };
  return {
    async snapshot(url) {
      await call("browser_navigate", { url });
      return call("browser_snapshot", {});
    },
    async close() {
      await call("browser_close", {}).finally(() => client.close());
      folder.remove();
    },
  };
}

async function agentBrowser(executablePath: string): Promise<Peer> {
  const folder = scratch();
  const env = {
    ...folder.env,
    AGENT_BROWSER_EXECUTABLE_PATH: executablePath,
    AGENT_BROWSER_ARGS: `--no-sandbox,${LOOPBACK_ONLY}`,
  };
  const cli = join(FOLDER, "node_modules/agent-browser/bin/agent-browser.js");
  const call = async (...args: string[]): Promise<string> =>
    (await run(process.execPath, [cli, ...args], { env, cwd: folder.home, maxBuffer: 2 ** 28 }))
      .stdout;
  return {
    async snapshot(url) {
      await call("open", url);
      return call("snapshot");
    },
    async close() {
      await call("close");
      folder.remove();
    },
  };
}

export const peers: Record<string, (executablePath: string) => Promise<Peer>> = {
  [`Playwright MCP ${VERSIONS["@playwright/mcp"]}`]: playwrightMcp,
  [`agent-browser ${VERSIONS["agent-browser"]}`]: agentBrowser,
};
