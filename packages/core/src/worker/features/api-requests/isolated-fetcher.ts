import type { Protocol } from "devtools-protocol";
import { limits } from "../../../contract/limits.ts";
import { textToBase64 } from "../../../protocol/bytes.ts";
import { headerValue, toHeaderList, type ApiResponseData } from "../../../protocol/network.ts";
import type { Browser } from "../../browser/browser.ts";
import { decodedBytes } from "../../browser/call-context.ts";
import type { Context } from "../../browser/context.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import type { Progress } from "../../kernel/progress.ts";
import { identify } from "../emulation/device.ts";
import { NetworkError, responseTooLarge, type Hop } from "./api-fetcher.ts";
import { Challenges } from "../network/challenges.ts";
import { describeResponse } from "../network/describe-response.ts";
import { mergeHeaders } from "./header-rule.ts";
import { openHiddenPage, refuseUpgrade, type HiddenPage } from "../hidden-pages/hidden-page.ts";

type PausedResponse = Protocol.Fetch.RequestPausedEvent;

/** Each page makes one request at a time. */
const MAX_PAGES = 6;

class Pages {
  idle: HiddenPage[] = [];
  busy = 0;
}

async function readBody(session: CdpSession, response: PausedResponse): Promise<string> {
  const { requestId, responseStatusCode: status = 0, responseHeaders = [] } = response;
  if (status >= 300 && status < 400 && headerValue(responseHeaders, "location")) return "";
  const declared =
    response.request.method === "HEAD" ? 0 : headerValue(responseHeaders, "content-length");
  if (Number(declared) > limits.fileBytes) throw responseTooLarge();
  const { body, base64Encoded } = await session.send("Fetch.getResponseBody", { requestId });
  const base64 = base64Encoded ? body : textToBase64(body);
  if (decodedBytes(base64) > limits.fileBytes) throw responseTooLarge();
  // The browser gives what has come of a body that broke off.
  if (
    !headerValue(responseHeaders, "content-encoding") &&
    status !== 304 &&
    decodedBytes(base64) < Number(declared)
  )
    throw new NetworkError("net::ERR_CONTENT_LENGTH_MISMATCH");
  return base64;
}

/**
 * Makes single requests with the cookies of an isolated context, where the extension has no pages.
 * Each is a navigation of a hidden page, which no CORS rule binds, and is stopped before it commits.
 */
export class IsolatedFetcher {
  readonly #browser: Browser;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** Does not follow a redirect. */
  async send(progress: Progress, context: Context, hop: Hop): Promise<ApiResponseData> {
    const pages = context.state(Pages);
    await progress.retry(async () => (pages.busy < MAX_PAGES ? ++pages.busy : undefined));
    const step = progress.child(0);
    let page: HiddenPage | undefined;
    try {
      pages.idle = pages.idle.filter(({ session }) => !session.closed);
      page = pages.idle.pop() ?? (await this.#open(context));
      const response = await step.race(this.#exchange(step, page.session, hop));
      pages.idle.push(page);
      return response;
    } catch (error) {
      page?.close();
      throw error;
    } finally {
      pages.busy -= 1;
      step.end();
    }
  }

  async #exchange(progress: Progress, session: CdpSession, hop: Hop): Promise<ApiResponseData> {
    const {
      method,
      body: postData,
      url: { href: url },
    } = hop;
    const began = { timestamp: 0, wallTime: Date.now() / 1000 };
    const answered = Promise.withResolvers<PausedResponse>();
    // Only the network service's report has Set-Cookie.
    let wire: Protocol.Network.Headers | undefined;
    progress.onStop(
      session.on("Network.responseReceivedExtraInfo", ({ headers }) => (wire = headers)),
    );
    const onPaused = (event: PausedResponse): void => {
      const { requestId, request, responseStatusCode, responseErrorReason } = event;
      if (responseStatusCode) return answered.resolve(event);
      if (responseErrorReason) return session.post("Fetch.continueRequest", { requestId });
      if (refuseUpgrade(session, event, url)) return;
      const headers = mergeHeaders(request.headers, { accept: "*/*", ...hop.headers });
      session
        .send("Fetch.continueRequest", { requestId, method, postData, headers })
        .catch(answered.reject);
    };
    progress.check();
    progress.onStop(session.on("Fetch.requestPaused", onPaused));
    const navigated = session.send("Page.navigate", { url });
    navigated.then(
      ({ errorText }) => answered.reject(new NetworkError(errorText)),
      answered.reject,
    );

    const response = await answered.promise;
    const body = await readBody(session, response);
    session.post("Fetch.failRequest", { requestId: response.requestId, errorReason: "Aborted" });
    await navigated;
    const { responseStatusCode: status, responseStatusText: statusText = "" } = response;
    const head = describeResponse(
      { status, statusText, headers: {} } as Protocol.Network.Response,
      began,
    );
    const timing = { ...head.timing, responseEnd: Date.now() - head.timing.startTime };
    const headers = wire ? toHeaderList(wire) : (response.responseHeaders ?? []);
    return { ...head, headers, timing, url, body };
  }

  async #open(context: Context): Promise<HiddenPage> {
    const { settings } = this.#browser;
    const page = await openHiddenPage(this.#browser, "about:blank", context.id);
    const { session } = page;
    const challenges = new Challenges();
    session.on("Fetch.authRequired", (event) =>
      challenges.answer(session, event, { proxy: settings.proxyLogin }),
    );
    identify(session, context.emulation(settings).device);
    const patterns = [{ requestStage: "Request" }, { requestStage: "Response" }] as const;
    await Promise.all([
      session.send("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0 }),
      session.send("Network.setCacheDisabled", { cacheDisabled: true }),
      session.send("Network.setBypassServiceWorker", { bypass: true }),
      session.send("Fetch.enable", { handleAuthRequests: true, patterns: [...patterns] }),
    ]);
    return page;
  }
}
