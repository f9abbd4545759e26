import { randomUUID } from "node:crypto";
import { startServer } from "@stagehand-facade/conformance/start-server";
import { installApp, runIn } from "./install-app.ts";

const NEXT = "node_modules/next/dist/bin/next";

export interface WebApp {
  url: string;
  /** Ends the web server, and starts another at the same address. The service goes on. */
  restart(): Promise<void>;
  /** What both have printed. */
  output(): string;
  close(): Promise<void>;
}

/** Installs and builds a copy of the Next.js example. */
export async function buildWebApp(cwd: string): Promise<string> {
  await installApp("nextjs", "vercel-ai", cwd);
  return runIn(cwd, [process.execPath, NEXT, "build"]);
}

/** Starts that copy's two processes: the browser service, and the web server. */
export async function startWebApp(cwd: string, given: NodeJS.ProcessEnv): Promise<WebApp> {
  const env = { ...given, FACADE_TOKEN: randomUUID(), NEXT_TELEMETRY_DISABLED: "1" };
  const service = await startServer(["service.ts"], { cwd, env });
  const command = [NEXT, "start", "--hostname", "127.0.0.1"];
  const options = { cwd, env: { ...env, FACADE_URL: service.url } };
  let web = await startServer(command, options).catch(async (error: unknown) => {
    await service.close();
    throw error;
  });
  return {
    url: web.url,
    async restart() {
      await web.close();
      web = await startServer(command, { ...options, port: Number(new URL(web.url).port) });
    },
    output: () => service.output() + web.output(),
    async close() {
      await Promise.all([web.close(), service.close()]);
    },
  };
}
