import { fileURLToPath } from "node:url";
import { text } from "node:stream/consumers";
import type { Browserbase } from "@browserbasehq/sdk";
import { onTestFinished } from "vitest";
import { serve } from "../support/site.ts";
import { connectAsOwner, startChromium } from "./chromium.ts";

export const API_KEY = "stand-in-api-key";
export const SIGNING_KEY = "stand-in-signing-key";
export const LIVE_URL = "https://live.test/session-1";

const EXTENSION = new URL("extension", import.meta.resolve("@browserbasehq/stagehand"));

/** The part of Browserbase's API that Stagehand uses, on loopback, over a real Chromium. */
export async function browserbaseStandIn({ withExtension = true } = {}) {
  const chromium = await startChromium();
  if (withExtension) {
    const owner = await connectAsOwner(chromium.url);
    await owner.send("Extensions.loadUnpacked", { path: fileURLToPath(EXTENSION) });
  }
  const now = new Date().toISOString();
  const common = { createdAt: now, updatedAt: now, projectId: "project-1" };
  const extension: Browserbase.Extension = { ...common, id: "extension-1", fileName: "a.zip" };
  const session: Browserbase.SessionCreateResponse = {
    ...common,
    id: "session-1",
    startedAt: now,
    expiresAt: now,
    keepAlive: false,
    proxyBytes: 0,
    region: "us-west-2",
    status: "RUNNING",
    connectUrl: `${chromium.wsUrl}?signingKey=${SIGNING_KEY}`,
    seleniumRemoteUrl: chromium.url,
    signingKey: SIGNING_KEY,
  };

  /** The JSON body of each request, by method and path. */
  const received: Record<string, any> = {};
  /** By path, what the next requests get instead of their answer. */
  const refusals: Record<string, { status: number; message?: string; headers?: object }[]> = {};
  const answer = (body: object) => async (request: any, response: any) => {
    const sent = await text(request);
    const refusal = refusals[request.url]?.shift();
    if (refusal) {
      response.writeHead(refusal.status, {
        "content-type": "application/json",
        ...refusal.headers,
      });
      return void response.end(JSON.stringify({ error: "Refused", message: refusal.message }));
    }
    const allowed = request.headers["x-bb-api-key"] === API_KEY;
    if (allowed) received[`${request.method} ${request.url}`] = sent[0] === "{" && JSON.parse(sent);
    response.writeHead(allowed ? 200 : 401, { "content-type": "application/json" });
    response.end(JSON.stringify(allowed ? body : { message: "Unauthorized" }));
  };
  const api = await serve({
    "/v1/extensions": answer(extension),
    "/v1/extensions/extension-1": answer({}),
    "/v1/sessions": answer(session),
    "/v1/sessions/session-1": answer({ ...session, status: "COMPLETED" }),
    "/v1/sessions/session-1/debug": answer({
      debuggerFullscreenUrl: LIVE_URL,
    } satisfies Partial<Browserbase.SessionLiveURLs>),
  });
  onTestFinished(api.close);
  const browser = { type: "browserbase", apiKey: API_KEY, baseUrl: api.origin } as const;
  return { chromium, received, refusals, browser, api };
}
