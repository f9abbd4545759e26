/**
 * A `MessagePort` between the worker and the sandbox's supervisor. A message through it costs a
 * fraction of one through the debugging protocol, which crosses the browser and its network process.
 */
import type { CdpSession, Connection } from "../kernel/cdp.ts";
import { ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";

/** Only a document of the extension can post to its worker. This one has no script of its own. */
const GO_BETWEEN = "/manifest.json";

function handOver(token: string): string {
  return `navigator.serviceWorker.getRegistration().then(({ active }) => {
    const { port1, port2 } = new MessageChannel();
    parent.postMessage(null, "*", [port1]);
    active.postMessage("${token}", [port2]);
  })`;
}

function portSentWith(progress: Progress, token: string): Promise<MessagePort> {
  return new Promise((resolve) => {
    const listener = ({ data, ports: [port] }: MessageEvent): void => {
      if (data === token && port) resolve(port);
    };
    globalThis.addEventListener("message", listener);
    progress.onStop(() => globalThis.removeEventListener("message", listener));
  });
}

/**
 * Frames the go-between in the hidden page, for as long as it takes to hand each side its end. The
 * code's thread can reach neither the frame nor the port.
 */
export async function openDirectPort(
  progress: Progress,
  connection: Connection,
  session: CdpSession,
  supervisor: string,
): Promise<MessagePort> {
  const call = (method: string): Promise<unknown> =>
    session.send("Runtime.callFunctionOn", {
      objectId: supervisor,
      functionDeclaration: `function(){return this.${method}()}`,
      awaitPromise: true,
    });
  const token = crypto.randomUUID();
  const port = portSentWith(progress, token);
  const taken = call("takePort");
  progress.onStop(() => void call("removeFrame").catch(ignore));

  async function introduce(): Promise<void> {
    const { frameTree } = await session.send("Page.getFrameTree");
    const frameId = frameTree.childFrames?.[0]?.frame.id ?? "";
    const url = new URL(GO_BETWEEN, location.href).href;
    const { errorText } = await session.send("Page.navigate", { frameId, url });
    if (errorText) throw new Error(`The sandbox's port could not be made: ${errorText}`);
    const { sessionId } = await connection.root.send("Target.attachToTarget", {
      targetId: frameId,
      flatten: true,
    });
    await connection.session(sessionId).send("Runtime.evaluate", { expression: handOver(token) });
  }

  return (await progress.race(Promise.all([port, taken, introduce()])))[0];
}
