import type { StagehandBrowser } from "@browserbasehq/stagehand";
import { messageOf } from "../../errors.ts";
import type { BrowserbaseBrowser } from "../../options/browser-options.ts";
import { withoutDevice } from "../../options/device.ts";
import { ignore } from "../../waits.ts";
import type { Acquired } from "../browser-source.ts";
import { loadStagehand } from "../load-stagehand.ts";
import { BrowserbaseApi } from "./browserbase-api.ts";
import { disconnect } from "./connect-cdp.ts";

/** Creates a session at Browserbase, or attaches to one. */
export async function openBrowserbase(
  options: BrowserbaseBrowser,
  stop: AbortSignal,
): Promise<Acquired> {
  const { type: _, timeoutSeconds, sessionId, ...rest } = withoutDevice(options);
  const { apiKey, baseUrl, keepAlive = sessionId !== undefined } = options;
  const seconds = timeoutSeconds ?? rest.api_timeout;
  const api = new BrowserbaseApi(options, stop);
  const clientOptions = { ...options.clientOptions, fetch: api.fetch.bind(api) as never };
  const { browserbase } = await loadStagehand();

  let browser: StagehandBrowser;
  try {
    browser = await (sessionId === undefined
      ? browserbase.launch({ ...rest, clientOptions, ...(seconds && { api_timeout: seconds }) })
      : browserbase.connect({ apiKey, baseUrl, sessionId, clientOptions }));
  } catch (error) {
    if (!api.refusal) throw error;
    throw new Error(`${messageOf(error).replace(/\.$/, "")}. ${api.refusal}`);
  }

  const id = browser.sessionId ?? "";
  const liveUrl = await api.liveUrl(id).catch(ignore);
  return {
    browser,
    session: { id, ...(liveUrl ? { liveUrl } : {}) },
    sessionTimeoutMs: seconds && seconds * 1000,
    release(used) {
      // Nobody knows the ID of a new session that was never used, so it could not be attached to.
      const stays = used ? keepAlive : sessionId !== undefined;
      return stays ? disconnect(browser) : browser.close();
    },
  };
}
