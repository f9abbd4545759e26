import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";

export interface Server extends AsyncDisposable {
  url: string;
  /** All that it has printed. */
  output(): string;
  close(): Promise<void>;
}

const HOST = "127.0.0.1";
const STOP_MS = 10_000;

/** A server that calls itself, as eve's does, has to be told its port, and cannot take port 0. */
async function freePort(): Promise<number> {
  const probe = createServer().listen(0, HOST);
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function listens(port: number): Promise<boolean> {
  const socket = connect(port, HOST);
  const connected = await once(socket, "connect").then(
    () => true,
    () => false,
  );
  socket.destroy();
  return connected;
}

/** Runs a framework's server with Node, on loopback, and waits until it listens. */
export async function startServer(
  args: string[],
  options: { cwd: string; env: NodeJS.ProcessEnv; port?: number },
): Promise<Server> {
  const port = options.port ?? (await freePort());
  const env = { ...options.env, PORT: `${port}`, HOST, HOSTNAME: HOST, MASTRA_HOST: HOST };
  const child = spawn(process.execPath, args, { cwd: options.cwd, env });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  while (!(await listens(port))) {
    if (child.exitCode !== null || child.signalCode)
      throw new Error(`The server ended:\n${output}`);
    await delay(100);
  }
  async function close(): Promise<void> {
    child.kill();
    const timer = setTimeout(() => child.kill("SIGKILL"), STOP_MS);
    await exited.finally(() => clearTimeout(timer));
  }
  return {
    url: `http://${HOST}:${port}`,
    output: () => output,
    close,
    [Symbol.asyncDispose]: close,
  };
}
