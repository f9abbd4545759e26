import { once } from "node:events";
import { sleep } from "../waits.ts";

const QUIT_MS = 10_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Asks a local browser to quit, and waits until it has. Stagehand ends the whole process group
 * straight after asking, before Chromium has written its latest cookies and storage to the profile.
 */
export async function quit(endpoint: string): Promise<void> {
  const signal = AbortSignal.timeout(QUIT_MS);
  const socket = new WebSocket(endpoint);
  try {
    await once(socket, "open", { signal });
    socket.send(JSON.stringify({ id: 1, method: "SystemInfo.getProcessInfo" }));
    const [{ data }] = (await once(socket, "message", { signal })) as [{ data: string }];
    const reply = JSON.parse(data) as { result: { processInfo: { type: string; id: number }[] } };
    const pid = reply.result.processInfo.find(({ type }) => type === "browser")?.id;
    socket.send(JSON.stringify({ id: 2, method: "Browser.close" }));
    while (pid && isRunning(pid) && !signal.aborted) await sleep(25);
  } finally {
    socket.close();
  }
}
