import type { Browser } from "../../browser/browser.ts";
import type { CdpSession } from "../../kernel/cdp.ts";

export interface HiddenPage {
  session: CdpSession;
  close(): void;
}

/** A page that is no tab: neither the model nor Stagehand lists it. */
export async function openHiddenPage(
  { connection }: Browser,
  url: string,
  browserContextId?: string,
): Promise<HiddenPage> {
  const { root } = connection;
  const { targetId } = await root.send("Target.createTarget", {
    url,
    browserContextId,
    hidden: true,
    background: true,
  });
  const { sessionId } = await root.send("Target.attachToTarget", { targetId, flatten: true });
  const session = connection.session(sessionId);
  const close = (): void => {
    connection.forget(sessionId);
    root.post("Target.closeTarget", { targetId });
  };
  session.on("Inspector.targetCrashed", close);
  return { session, close };
}

/** Gives the value of an expression, or throws what it threw. */
export async function evaluateIn<T>(
  session: CdpSession,
  expression: string,
  uniqueContextId?: string,
): Promise<T> {
  const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
    expression,
    uniqueContextId,
    awaitPromise: true,
    returnByValue: true,
  });
  if (exceptionDetails)
    throw new Error(result.description?.split("\n")[0] ?? exceptionDetails.text);
  return result.value as T;
}

/** Answers a paused request with an empty document, which gives a hidden page an origin. */
export function answerWithNothing(session: CdpSession, requestId: string): void {
  const responseHeaders = [
    { name: "content-type", value: "text/html" },
    { name: "cache-control", value: "no-store" },
  ];
  session.post("Fetch.fulfillRequest", { requestId, responseCode: 200, responseHeaders, body: "" });
}
