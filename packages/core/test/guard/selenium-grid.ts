import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { onTestFinished, vi } from "vitest";
import { tempDir } from "../support/temp-dir.ts";

const VERSION = "4.48.0";
const CACHE = fileURLToPath(
  new URL(`../../node_modules/.cache/selenium-grid-${VERSION}`, import.meta.url),
);
const POM = `<project><modelVersion>4.0.0</modelVersion>
  <groupId>test</groupId><artifactId>grid</artifactId><version>1</version>
  <dependencies><dependency>
    <groupId>org.seleniumhq.selenium</groupId><artifactId>selenium-grid</artifactId><version>${VERSION}</version>
  </dependency></dependencies></project>`;
export const SLOWLY = { timeout: 120_000, interval: 250 };

const run = promisify(execFile);

export async function programPath(name: string) {
  const found = await run("sh", ["-c", `command -v ${name}`]).catch(() => undefined);
  if (!found)
    throw new Error(
      `This test needs ${name}. Debian has it in chromium-driver, default-jre-headless or maven.`,
    );
  return found.stdout.trim();
}

/** Fetches the Grid from Maven, once for each checkout. */
async function classPath() {
  const done = join(CACHE, "done");
  if (!existsSync(done)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(join(CACHE, "pom.xml"), POM);
    const goal = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";
    await run(await programPath("mvn"), ["-q", "-B", goal, "-DoutputDirectory=lib"], {
      cwd: CACHE,
    });
    writeFileSync(done, "");
  }
  return join(CACHE, "lib", "*");
}

export async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports: number[] = servers.map((server) => (server.address() as any).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** Starts a server in a process group and a temporary directory of its own. Gives what kills the group. */
export function startServer(program: string, args: string[]) {
  const env = { ...process.env, TMPDIR: tempDir(), SE_AVOID_STATS: "true", SE_OFFLINE: "true" };
  const stdio = process.env.SHOW ? "inherit" : "ignore";
  const child = spawn(program, args, { detached: true, stdio, env });
  const exited = once(child, "exit");
  async function kill() {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, "SIGKILL");
    await exited;
  }
  onTestFinished(kill);
  return kill;
}

/** A real Selenium Grid on loopback: a hub, and two nodes with one slot each. */
export async function startGrid() {
  const [java, driver, classes] = await Promise.all([
    programPath("java"),
    programPath("chromedriver"),
    classPath(),
  ]);
  const [hubPort, publish, subscribe, ...nodePorts] = await freePorts(5);
  const url = `http://127.0.0.1:${hubPort}`;
  const start = (role: string, port: number, ...args: string[]) =>
    startServer(java, [
      ..."-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx384m -cp".split(" "),
      classes,
      ...`org.openqa.selenium.grid.Main ${role} --host 127.0.0.1 --port ${port} --tracing false`.split(
        " ",
      ),
      ...`--publish-events tcp://127.0.0.1:${publish} --subscribe-events tcp://127.0.0.1:${subscribe}`.split(
        " ",
      ),
      ...args,
    ]);

  start("hub", hubPort!);
  const kills = nodePorts.map((port) =>
    start(
      "node",
      port,
      "--detect-drivers",
      "false",
      "--register-cycle",
      "1",
      "--driver-configuration",
      "display-name=chromium",
      "max-sessions=1",
      `webdriver-executable=${driver}`,
      'stereotype={"browserName":"chrome"}',
    ),
  );

  const ask = async (path: string) => ((await (await fetch(url + path)).json()) as any).value;
  /** The session in each node's slot, in the order of `kills`. */
  async function sessions(): Promise<(string | undefined)[]> {
    const { nodes } = await ask("/status");
    return nodePorts.map(
      (port) =>
        nodes.find((node: any) => node.uri.endsWith(`:${port}`))?.slots[0].session?.sessionId,
    );
  }
  const queued = async (): Promise<number> => (await ask("/se/grid/newsessionqueue/queue")).length;
  await vi.waitUntil(async () => {
    const status = await ask("/status").catch(() => undefined);
    return status?.nodes.filter((node: any) => node.availability === "UP").length === 2;
  }, SLOWLY);
  return { url, sessions, queued, killNode: (index: number) => kills[index]!() };
}
