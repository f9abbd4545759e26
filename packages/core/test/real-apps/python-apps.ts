import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { onTestFinished, vi } from "vitest";
import { freePorts, SLOWLY } from "../guard/selenium-grid.ts";

const APPS = ["wagtail==8.1.1", "streamlit==1.69.0"];
const VENV = fileURLToPath(
  new URL(`../../node_modules/.cache/${APPS.join("-").replaceAll("==", "-")}`, import.meta.url),
);

const run = promisify(execFile);

/** Fetches the apps from PyPI, once for each checkout. */
export async function installApps() {
  const done = join(VENV, "done");
  if (existsSync(done)) return;
  await run("python3", ["-m", "venv", VENV]);
  await run(join(VENV, "bin/pip"), ["install", "--quiet", ...APPS]);
  writeFileSync(done, "");
}

export function runProgram(cwd: string, [program, ...args]: string[], env = {}) {
  return run(join(VENV, "bin", program), args, { cwd, env: { ...process.env, ...env } });
}

/** Starts a server on a free port of loopback for the current test, and gives its origin. */
export async function startApp(cwd: string, command: (port: number) => string[]) {
  const [port] = await freePorts(1);
  const [program, ...args] = command(port);
  const server = spawn(join(VENV, "bin", program), args, { cwd, stdio: "ignore" });
  const exited = once(server, "exit");
  onTestFinished(async () => {
    server.kill("SIGKILL");
    await exited;
  });
  const origin = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(origin), SLOWLY);
  return origin;
}
