import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { FacadePoolOptions } from "@stagehand-facade/core";

export interface ServiceProcess {
  port: number;
  token: string;
  /** Sends SIGTERM, and waits for the end. */
  close(): Promise<void>;
}

export async function startService(options: FacadePoolOptions): Promise<ServiceProcess> {
  const token = randomUUID();
  const child = fork(new URL("serve.ts", import.meta.url), [JSON.stringify({ token, options })]);
  const ended = once(child, "exit");
  const [port] = (await Promise.race([once(child, "message"), ended])) as [number];
  if (child.exitCode !== null) throw new Error("The service did not start.");
  return {
    port,
    token,
    async close() {
      child.kill("SIGTERM");
      await ended;
    },
  };
}
