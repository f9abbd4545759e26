import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client, type CallToolResult } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";

export const bin = fileURLToPath(
  new URL("bin.js", import.meta.resolve("@stagehand-facade/mcp/package.json")),
);

/** `stagehand-facade` in an empty folder, with none of this machine's settings but its Chromium. */
export class Executable implements AsyncDisposable {
  readonly folder = mkdtempSync(join(tmpdir(), "facade-mcp-"));
  readonly process: ChildProcessWithoutNullStreams;
  readonly exitCode: Promise<number | null>;
  stdout = "";
  stderr = "";

  constructor(args: string[], variables: Record<string, string> = {}) {
    const { PATH, HOME, CHROME_PATH } = process.env;
    const env = { PATH, HOME, CHROME_PATH, ...variables };
    this.process = spawn(process.execPath, [bin, ...args], { cwd: this.folder, env });
    this.process.stdout.on("data", (chunk: Buffer) => (this.stdout += chunk.toString()));
    this.process.stderr.on("data", (chunk: Buffer) => (this.stderr += chunk.toString()));
    this.exitCode = once(this.process, "close").then(([code]) => code as number | null);
  }

  async connect(client = new Client({ name: "test", version: "0" })): Promise<Client> {
    // The client's own transport would hide the process. The framing is the same in both directions.
    await client.connect(new StdioServerTransport(this.process.stdout, this.process.stdin));
    return client;
  }

  /** The first address that it announces, which with `--http` is its endpoint. */
  async url(): Promise<string> {
    while (!this.stderr.includes("\n")) await once(this.process.stderr, "data");
    return (JSON.parse(this.stderr.split("\n")[0] ?? "") as { url: string }).url;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.process.kill();
    await this.exitCode;
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export async function run(
  client: Client,
  code: string,
): Promise<CallToolResult & { text: string }> {
  const result = await client.callTool({ name: "run", arguments: { code } }, { timeout: 120_000 });
  const text = result.content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
  return { ...result, text };
}
