import type { Protocol } from "devtools-protocol";
import type { Frame, Tab } from "../browser/model.ts";
import { wasActedIn } from "../elements/attempts.ts";
import type { CdpSession } from "../kernel/cdp.ts";
import type { Progress } from "../kernel/progress.ts";
import { quote } from "../kernel/quote.ts";
import { plain } from "../snapshot/escape.ts";
import { admit } from "../snapshot/page-text.ts";

const MAX_REQUESTS = 3;
const MAX_ERRORS = 2;
const TEXT_CHARS = 160;
/** As in `example.co.uk`. A full list of public suffixes would outweigh the rest of the worker. */
const SITE = /[^.]+\.(?:(?:ac|co|com|edu|gov|ne|net|or|org)\.[a-z]{2}|[a-z][^.]*)$/;

function siteOf(url: string): string {
  const host = URL.parse(url)?.hostname ?? "";
  return SITE.exec(host)?.[0] ?? host;
}

/** The requests that failed and the errors that were thrown while a call acted on a tab, less those of third parties. */
export class PageProblems {
  readonly #tab: Tab;
  readonly #sent = new Map<string, string>();
  /** Each with whether it was meant to change something. */
  readonly #failed = new Map<string, boolean>();
  readonly #thrown = new Set<string>();
  #writesTaken = 0;

  /** Listens until `progress` ends. */
  constructor(progress: Progress, tab: Tab) {
    this.#tab = tab;
    const stops = [...tab.sessions].flatMap((session) => [
      session.on("Network.requestWillBeSent", (event) => this.#onSent(event)),
      session.on("Network.responseReceived", ({ requestId, response: { status } }) =>
        this.#onEnded(requestId, status >= 400 ? `status ${status}` : undefined),
      ),
      session.on("Network.loadingFailed", ({ requestId, errorText, canceled }) => {
        // The policy tells of what it has blocked.
        const isNews = !canceled && !errorText.includes("BLOCKED_BY_CLIENT");
        this.#onEnded(requestId, isNews ? errorText : undefined);
      }),
      session.on("Runtime.exceptionThrown", ({ exceptionDetails }) =>
        this.#onThrown(session, exceptionDetails),
      ),
    ]);
    progress.onStop(() => stops.forEach((stop) => stop()));
  }

  /** The first request that was meant to change something, and has failed since this was last asked. */
  takeFailedWrite(): string | undefined {
    const writes = [...this.#failed].filter(([, isWrite]) => isWrite).map(([request]) => request);
    const [first] = writes.slice(this.#writesTaken);
    this.#writesTaken = writes.length;
    return first;
  }

  /** A failed save matters more than a failed read, so it comes first. */
  tell(): void {
    const { browser } = this.#tab;
    const failed = [...this.#failed].toSorted(([, one], [, other]) => Number(other) - Number(one));
    for (const [request] of failed.slice(0, MAX_REQUESTS))
      browser.notify(`A request failed: ${request}`);
    if (failed.length > MAX_REQUESTS)
      browser.notify(`${failed.length - MAX_REQUESTS} more requests failed.`);
    for (const error of this.#thrown) browser.notify(`The page threw an error: ${error}`);
  }

  #safe(text: string): string {
    return plain(quote(admit(this.#tab.browser, text), TEXT_CHARS));
  }

  #isOwn(frame: Frame, url: string): boolean {
    const site = siteOf(url);
    return site === siteOf(this.#tab.url) || (wasActedIn(frame) && site === siteOf(frame.origin));
  }

  #onSent({
    requestId,
    type,
    frameId = "",
    request,
    initiator,
  }: Protocol.Network.RequestWillBeSentEvent): void {
    const frame = this.#tab.frames.get(frameId);
    const counts = type === "XHR" || type === "Fetch" || (type === "Document" && frame?.parent);
    if (!frame || !counts) return;
    const { host = "", pathname = "" } = URL.parse(request.url) ?? {};
    const isOwn = this.#isOwn(frame, request.url);
    if (!isOwn && (type === "Document" || !this.#callsOwnApi(frame, request, initiator))) return;
    this.#sent.set(
      requestId,
      `${request.method.slice(0, 10)} ${this.#safe(isOwn ? pathname : host + pathname)}`,
    );
  }

  /**
   * An app's API is often on another site. A third party's requests differ in that they come from a
   * script which that party serves, or from none of the page's own, and carry no login.
   */
  #callsOwnApi(
    frame: Frame,
    { url, headers }: Protocol.Network.Request,
    { stack }: Protocol.Network.Initiator,
  ): boolean {
    if (!this.#isOwn(frame, frame.origin)) return false;
    if (Object.keys(headers).some((name) => /^(authorization|apikey|x-api-key)$/i.test(name)))
      return true;
    const scripts = stack?.callFrames.map((each) => each.url) ?? [];
    if (scripts.some((script) => siteOf(script) === siteOf(url))) return false;
    // An app that a CDN serves has no script on its own site, but it asks for JSON, which a beacon does not.
    const isJson = Object.entries(headers).some(
      ([name, value]) => /^(accept|content-type)$/i.test(name) && value.includes("json"),
    );
    return (
      isJson || scripts.some((script) => !script.startsWith("http") || this.#isOwn(frame, script))
    );
  }

  #onEnded(requestId: string, failure: string | undefined): void {
    const request = this.#sent.get(requestId);
    this.#sent.delete(requestId);
    if (request && failure) this.#failed.set(`${request}, ${failure}`, !request.startsWith("GET "));
  }

  #onThrown(session: CdpSession, details: Protocol.Runtime.ExceptionDetails): void {
    const frame = [...this.#tab.frames.values()].find(
      ({ worlds: { main } }) => main?.session === session && main.id === details.executionContextId,
    );
    if (!frame || !this.#isOwn(frame, frame.origin) || this.#thrown.size >= MAX_ERRORS) return;
    // Our own script, which is under every timer's callback, has no address.
    const scripts = (details.stackTrace?.callFrames ?? [details]).flatMap(({ url }) => url || []);
    if (
      scripts.length > 0 &&
      !scripts.some((url) => !url.startsWith("http") || this.#isOwn(frame, url))
    )
      return;
    const { exception, text } = details;
    const description = exception?.description ?? (exception ? String(exception.value) : text);
    this.#thrown.add(this.#safe(description.split(/\n\s+at /)[0] ?? ""));
  }
}
