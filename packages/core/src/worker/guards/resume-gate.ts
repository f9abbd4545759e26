import type { Connection } from "../kernel/cdp.ts";
import { ignore } from "../kernel/errors.ts";

const RESUME = '"Runtime.runIfWaitingForDebugger"';
/** A message that is longer is no resume, and is not searched. */
const RESUME_CHARS = 200;

/**
 * A new worker or popup starts when any client resumes it, and Stagehand can get there before our
 * rules do. Its socket is in this same worker, so its resumes are held back until we have caught
 * up. Returns the function that undoes this.
 */
export function holdOthersResumes(connection: Connection): () => void {
  const { prototype } = WebSocket;
  const send = Reflect.get(prototype, "send");
  let holding = true;
  const roundTrip = (): Promise<unknown> => connection.root.send("Browser.getVersion");

  function gated(this: WebSocket, data: Parameters<WebSocket["send"]>[0]): void {
    const isResume =
      typeof data === "string" && data.length < RESUME_CHARS && data.includes(RESUME);
    if (!holding || !isResume || connection.owns(this)) return send.call(this, data);
    // After the first we have heard of the target, and after the second the browser has our rules.
    void roundTrip()
      .then(roundTrip)
      .catch(ignore)
      .then(() => send.call(this, data));
  }

  prototype.send = gated;
  return () => {
    holding = false;
    if (Reflect.get(prototype, "send") === gated) prototype.send = send;
  };
}
