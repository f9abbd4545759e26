import type { Protocol } from "devtools-protocol";
import type { Browser } from "../../browser/model.ts";
import type { CdpSession } from "../../kernel/cdp.ts";

export interface HiddenPage {
  session: CdpSession;
  close(): void;
}

/** The open hidden pages of each isolated context, by its ID. */
const ofContexts = new Map<string, Set<HiddenPage>>();

/** Must come before a context is disposed of: Chromium crashes a minute later if one is left in it. */
export function closeHiddenPages(browserContextId: string): void {
  for (const page of ofContexts.get(browserContextId) ?? []) page.close();
}

/** A page that is no tab: neither the model nor Stagehand lists it. */
export async function openHiddenPage(
  { connection }: Pick<Browser, "connection">,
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
    const siblings = ofContexts.get(browserContextId ?? "");
    if (siblings?.delete(page) && siblings.size === 0) ofContexts.delete(browserContextId ?? "");
  };
  const page = { session, close };
  if (browserContextId)
    ofContexts.set(
      browserContextId,
      (ofContexts.get(browserContextId) ?? new Set<HiddenPage>()).add(page),
    );
  session.on("Inspector.targetCrashed", close);
  return page;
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

/** Chromium first tries a navigation to an http address over https, and falls back if that fails. */
export function refuseUpgrade(
  session: CdpSession,
  { requestId, request }: Protocol.Fetch.RequestPausedEvent,
  wanted: string,
): boolean {
  const upgraded = wanted.startsWith("http:") && request.url.startsWith("https:");
  if (upgraded) session.post("Fetch.failRequest", { requestId, errorReason: "ConnectionRefused" });
  return upgraded;
}
