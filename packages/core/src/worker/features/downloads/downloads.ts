import type { Protocol } from "devtools-protocol";
import { limits } from "../../../contract/limits.ts";
import type { Browser } from "../../browser/browser.ts";
import { decodedBytes, type CallContext } from "../../browser/call-context.ts";
import type { Frame } from "../../browser/frame.ts";
import { Emitter } from "../../kernel/emitter.ts";
import { ignore } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { quote } from "../../kernel/quote.ts";
import { Interception, type Paused } from "../network/interception.ts";
import { classify, guessFilename, mimeTypeOf } from "./classify.ts";
import { Download, TOO_LARGE, type Content, type Transfer } from "./download.ts";
import { LocalUrls } from "./local-urls.ts";
import { copyBody, declaredBytes, takeBody } from "./response-body.ts";

/** A download that takes longer is reported before the browser has named it. */
const NAMING_MS = 1_000;
/** How long bytes are kept for the browser to call them a download. */
const CLAIM_MS = 10_000;
/** How long the end of a call waits for a download that is on its way. */
const DELIVERY_WAIT_MS = 2_000;

const TOO_MANY = {
  failure: `over ${limits.files} files or ${limits.allFilesBytes} bytes were waiting to be saved`,
};

/** A response that the browser has not yet called a download. */
interface Candidate {
  frame: Frame;
  url: string;
  transfer: Transfer;
  /** It is all but certain to become one. */
  expected: boolean;
  reported: boolean;
}

/** Chromium intercepts one `<a download>` at a time, and nothing that a service worker answers. */
function missed(url: string): Content {
  const address = quote(url, 1_000);
  return {
    failure: `its bytes could not be caught. Start downloads one at a time, or use page.request.get(${address})`,
  };
}

function bare(url: string): string {
  return url.split("#")[0] ?? url;
}

/** Takes the bytes of every download as they arrive. The browser is told to save nothing itself. */
export class Downloads extends Emitter<{ download: Download }> {
  readonly #browser: Browser;
  readonly #localUrls: LocalUrls;
  readonly #candidates = new Set<Candidate>();
  /** Those that the model has not yet heard the end of. */
  readonly #undelivered = new Set<Download>();
  readonly #toldOfDelay = new WeakSet<Download>();

  constructor(browser: Browser) {
    super();
    this.#browser = browser;
    this.#localUrls = new LocalUrls(browser);
    browser.feature(Interception).onResponse = (paused) => this.#onResponse(paused);
    const { root } = browser.connection;
    root.on("Browser.downloadWillBegin", (event) => this.#onDownload(event));
    root.post("Browser.setDownloadBehavior", { behavior: "deny", eventsEnabled: true });
    browser.on("navigated", ({ frame, newDocument }) => {
      for (const it of newDocument ? this.#candidates : [])
        if (it.frame === frame && it.url === bare(frame.url)) this.#candidates.delete(it);
    });
  }

  /** A route's answer to a navigation, in case the browser calls it a download. */
  offer(frame: Frame, url: string, base64: string): void {
    const content = decodedBytes(base64) > limits.fileBytes ? TOO_LARGE : { base64 };
    this.#expect(frame, url, { content: Promise.resolve(content) }, false);
  }

  /** Saves the downloads that have ended, and tells the model of each. */
  async deliver(progress: Progress, call: CallContext): Promise<void> {
    const busy = (): boolean =>
      this.#candidates.values().some((it) => it.expected && !it.reported) ||
      this.#undelivered.values().some((it) => !it.content && !this.#toldOfDelay.has(it));
    if (busy()) {
      await progress
        .within(DELIVERY_WAIT_MS, (step) => step.retry(async () => !busy() || undefined))
        .catch(ignore);
    }
    for (const download of this.#undelivered) {
      if (progress.stopped) return;
      const { content, discarded } = download;
      const name = quote(download.name);
      if (content || discarded) this.#undelivered.delete(download);
      if (discarded) continue;
      if (!content) this.#tellOfDelay(download);
      else if ("base64" in content) await download.save(progress, call).catch(ignore);
      else this.#browser.notify(`The download ${name} was not saved: ${content.failure}.`);
    }
  }

  #tellOfDelay(download: Download): void {
    if (this.#toldOfDelay.has(download)) return;
    this.#toldOfDelay.add(download);
    this.#browser.notify(
      `${quote(download.name)} is still downloading. Keep its tab open: a later result will give its path.`,
    );
  }

  #onResponse(paused: Paused): void {
    const { tab, session, event } = paused;
    const { requestId, responseStatusCode: status = 0, responseHeaders: headers = [] } = event;
    const frame = tab.frames.get(event.frameId) ?? tab.mainFrame;
    const { url } = event.request;
    const pass = (): void => session.post("Fetch.continueRequest", { requestId });
    // The request of an `<a download>` is no navigation, and the Network domain never hears of it.
    const linked = !event.networkId && tab.announced;
    const fail = (content: Content): void => {
      this.#expect(frame, url, { content: Promise.resolve(content) }, false);
      pass();
    };
    if (status < 200 || status >= 300 || status === 204 || status === 205) {
      if (!linked || (status >= 300 && status < 400)) return pass();
      return fail({ failure: status ? `the server answered ${status}` : "the request failed" });
    }

    const kind = linked ? "saved" : classify(headers);
    if (kind === "shown") return pass();
    if (kind === "undecided") {
      const bytes = declaredBytes(headers);
      if ((bytes ?? 0) > limits.fileBytes) return fail(TOO_LARGE);
      // Text of no stated length may be a stream without end, which the page must get as it comes.
      if (bytes === undefined && mimeTypeOf(headers) !== "application/pdf") return pass();
      return void this.#expect(frame, url, copyBody(paused), false);
    }
    this.#take(paused, frame, linked);
  }

  #take(paused: Paused, frame: Frame, linked: boolean): void {
    const { networkId, request, responseHeaders = [] } = paused.event;
    const candidate = this.#expect(frame, request.url, takeBody(paused), true);
    const reportUnnamed = async (): Promise<void> => {
      const linkName = linked ? await this.#localUrls.linkName(frame) : undefined;
      this.#report(candidate, guessFilename(request.url, responseHeaders, linkName));
    };
    const slow = setTimeout(() => {
      const { pending } = frame;
      if (pending && !linked && pending.loaderId === networkId) pending.download = true;
      void reportUnnamed();
      frame.tab.changed();
    }, NAMING_MS);
    void candidate.transfer.content.then(async (content) => {
      clearTimeout(slow);
      // The browser does not name one whose navigation it has given up.
      if ("failure" in content) await reportUnnamed();
    });
  }

  #expect(frame: Frame, url: string, transfer: Transfer, expected: boolean): Candidate {
    const candidate = { frame, url: bare(url), transfer, expected, reported: false };
    this.#candidates.add(candidate);
    void transfer.content.then(() =>
      setTimeout(() => this.#candidates.delete(candidate), CLAIM_MS),
    );
    return candidate;
  }

  #onDownload({ frameId, url, suggestedFilename }: Protocol.Browser.DownloadWillBeginEvent): void {
    const address = bare(url);
    const matches = [...this.#candidates].filter((it) => it.url === address);
    const candidate =
      matches.find((it) => it.frame.id === frameId && it.expected) ??
      matches.findLast((it) => it.frame.id === frameId) ??
      matches[0];
    if (candidate) {
      this.#candidates.delete(candidate);
      return this.#report(candidate, suggestedFilename);
    }
    const tabs = [...this.#browser.tabs.values()];
    const frame =
      tabs.find(({ frames }) => frames.has(frameId))?.frames.get(frameId) ??
      this.#browser.current?.mainFrame;
    if (!frame) return;
    const local = /^(blob|data):/.test(url);
    const content = local ? this.#localUrls.read(url, frame) : Promise.resolve(missed(url));
    const transfer = { content };
    this.#report({ frame, url, transfer, expected: true, reported: false }, suggestedFilename);
  }

  #report(candidate: Candidate, name: string): void {
    if (candidate.reported) return;
    candidate.reported = true;
    const { frame, url, transfer } = candidate;
    const { tab } = frame;
    // A popup that never had a document closes itself, and its download counts for its opener.
    const owner =
      /^(about:blank)?$/.test(tab.url) && tab.opener?.closed === false ? tab.opener : tab;
    const full = this.#undelivered.size >= limits.files;
    if (full) {
      transfer.cancel?.();
      this.#browser.notify(`Some downloads were not saved: ${TOO_MANY.failure}.`);
    }
    const content = transfer.content.then((it) => (full || this.#overflows(it) ? TOO_MANY : it));
    const download = new Download(owner, url, name, { ...transfer, content });
    if (!full) this.#undelivered.add(download);
    this.emit("download", download);
  }

  #overflows(content: Content): boolean {
    const waiting = [content, ...[...this.#undelivered].map((it) => it.content)];
    const sizes = waiting.map((it) => (it && "base64" in it ? decodedBytes(it.base64) : 0));
    return sizes.reduce((sum, size) => sum + size) > limits.allFilesBytes;
  }
}
