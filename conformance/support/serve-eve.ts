import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { isolateEve } from "../model-server/index.ts";
import { startServer, type Server } from "./start-server.ts";

/**
 * Builds a copy of a project's eve agent and serves it. With a scripted model it is kept offline.
 * The copy, where eve also keeps its sessions, is removed on closing.
 */
export async function serveEve(
  project: string,
  scriptedUrl: string | undefined,
  variables: Record<string, string>,
  agent = "agent",
): Promise<Pick<Server, "url" | "close">> {
  if (parseInt(process.versions.node) < 24) throw new Error("eve needs Node 24 or later.");
  const isolated = scriptedUrl ? isolateEve(scriptedUrl) : undefined;
  const env = { ...(isolated?.env ?? process.env), EVE_TELEMETRY_DISABLED: "1", ...variables };
  const cwd = mkdtempSync(join(tmpdir(), "facade-eve-"));
  function clear(): void {
    isolated?.[Symbol.dispose]();
    rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
  }
  try {
    cpSync(join(project, agent), join(cwd, "agent"), { recursive: true });
    const manifest = { name: "agent", type: "module", dependencies: { eve: "*" } };
    writeFileSync(join(cwd, "package.json"), JSON.stringify(manifest));
    symlinkSync(join(project, "node_modules"), join(cwd, "node_modules"));
    await promisify(execFile)(join(project, "node_modules/.bin/eve"), ["build"], { cwd, env });
    const server = await startServer([".output/server/index.mjs"], { cwd, env });
    return { url: server.url, close: () => server.close().finally(clear) };
  } catch (error) {
    clear();
    throw error;
  }
}
