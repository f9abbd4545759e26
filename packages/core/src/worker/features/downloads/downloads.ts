import type { Protocol } from "devtools-protocol";
import { limits } from "../../../contract/limits.ts";
import { headerValue } from "../../../protocol/network.ts";
import type { Browser, Tab } from "../../browser/model.ts";
import { Emitter } from "../../kernel/emitter.ts";
import { ignore, messageOf } from "../../kernel/errors.ts";
import { Progress } from "../../kernel/progress.ts";
import { quote } from "../../kernel/quote.ts";
import { Interception, type Paused } from "../network/interception.ts";
import { BrowserDisk, emptyFileAddress } from "./browser-disk.ts";
import { charsetIn, DeclaredCharsets } from "./declared-charsets.ts";
import { Download, type Receiver } from "./download.ts";

/** How long the end of a call waits for a download that is on its way. */
const DELIVERY_WAIT_MS = 2_000;
const REMEMBERED_RESPONSES = 2 * limits.files;
const TOO_MANY = `over ${limits.files} files were waiting to be saved`;

/** A document's response, which the browser may yet call a download. */
interface Answered {
  tab: WeakRef<Tab>;
  frameId: string;
  loaderId: string | undefined;
  url: string;
  status: number;
  charset: string | undefined;
  /** Until when the end of a call waits for it, if it is all but certain to become one. */
  expectedUntil: number;
}

function hasBody({ status }: Pick<Answered, "status">): boolean {
  return status >= 200 && status < 300 && status !== 204 && status !== 205;
}

/** Follows every download, has the host save it, and tells the model. */
export class Downloads extends Emitter<{ download: Download }> {
  readonly charsets = new DeclaredCharsets();
  readonly #browser: Browser;
  #answered: Answered[] = [];
  readonly #running = new Map<string, Download>();
  /** Those that the model has not yet heard the end of. */
  readonly #undelivered = new Set<Download>();
  readonly #toldOfDelay = new WeakSet<Download>();

  constructor(browser: Browser) {
    super();
    this.#browser = browser;
    browser.feature(Interception).onResponse = (paused) => this.#onResponse(paused);
    const { root } = browser.connection;
    root.on("Browser.downloadWillBegin", (event) => this.#onDownload(event));
    root.on("Browser.downloadProgress", (event) => {
      this.#running.get(event.guid)?.update(event);
      if (event.state !== "inProgress") this.#running.delete(event.guid);
    });
    // The browser drops a navigation just before it reports that it was a download.
    browser.on("navigationDropped", ({ loaderId }) => {
      const answered = loaderId && this.#answered.findLast((it) => it.loaderId === loaderId);
      if (answered && hasBody(answered)) answered.expectedUntil = Date.now() + DELIVERY_WAIT_MS;
    });
    browser.beforeClose(() => {
      for (const download of this.#undelivered) download.release();
      return browser.feature(BrowserDisk).flush();
    });
  }

  /** Saves the downloads that have ended, and tells the model of each. */
  async deliver(progress: Progress, call: Receiver): Promise<void> {
    const busy = (): boolean =>
      this.#isExpected() ||
      this.#undelivered.values().some((it) => !it.ending && !this.#toldOfDelay.has(it));
    if (busy()) {
      await progress
        .within(DELIVERY_WAIT_MS, (step) => step.retry(async () => !busy() || undefined))
        .catch(ignore);
    }
    // A copy, because the host takes only so many files in one call.
    for (const download of Array.from(this.#undelivered)) {
      const { ending } = download;
      if (ending && "size" in ending && !download.discarded && !progress.stopped)
        await download.save(progress, call).catch(ignore);
      this.#tell(download);
    }
  }

  get anyUnsaved(): boolean {
    return this.#isExpected() || this.#undelivered.values().some((it) => !it.path && !it.discarded);
  }

  /** For a facade that is closing. Gives a warning for each download that its host did not get. */
  async finish(receiver: Receiver): Promise<string[]> {
    const progress = new Progress(0, () => new Error("Out of time."));
    const busy = (): boolean =>
      this.#isExpected() || this.#undelivered.values().some((it) => !it.ending);
    await progress
      .within(limits.closingDownloadsMs, (step) => step.retry(async () => !busy() || undefined))
      .catch(ignore);
    const warnings: string[] = [];
    for (const download of Array.from(this.#undelivered)) {
      if (download.discarded) continue;
      const problem = download.ending
        ? await download.save(progress, receiver).then(() => "", messageOf)
        : `it had not ended ${limits.closingDownloadsMs} ms after the facade was closed`;
      if (problem) warnings.push(`The download ${quote(download.name)} was not saved: ${problem}`);
      this.#tell(download);
    }
    progress.end();
    return warnings;
  }

  #isExpected(): boolean {
    return this.#answered.some((it) => it.expectedUntil > Date.now());
  }

  #tell(download: Download): void {
    const { ending, path, discarded } = download;
    const name = quote(download.name);
    const failure = ending && "failure" in ending && ending.failure;
    if (path) this.#browser.notify(`Downloaded ${name} to ${quote(path, Infinity)}.`);
    else if (failure && !discarded)
      this.#browser.notify(`The download ${name} was not saved: ${failure}.`);
    if (path) this.charsets.keep(path, download.charset);
    if (path || failure || discarded) {
      this.#undelivered.delete(download);
      download.release();
    } else if (ending || !this.#toldOfDelay.has(download)) {
      this.#toldOfDelay.add(download);
      this.#browser.notify(`${name} is still downloading. A later result will give its path.`);
    }
  }

  #onResponse({ tab, session, event }: Paused): void {
    const { requestId, frameId, networkId, responseStatusCode: status = 0 } = event;
    session.post("Fetch.continueRequest", { requestId });
    // A connection that breaks just after its headers is reported a second time, as a failure.
    if (!status && networkId && this.#answered.some((it) => it.loaderId === networkId)) return;
    const disposition = headerValue(event.responseHeaders ?? [], "content-disposition") ?? "";
    // The request of an `<a download>` is no navigation, and the Network domain never hears of it.
    const saved = (!networkId && tab.announced) || /^\s*attachment/i.test(disposition);
    const answered = {
      tab: new WeakRef(tab),
      frameId,
      loaderId: networkId,
      url: event.request.url,
      status,
      charset: charsetIn(headerValue(event.responseHeaders ?? [], "content-type") ?? ""),
      expectedUntil: saved && hasBody({ status }) ? Date.now() + DELIVERY_WAIT_MS : 0,
    };
    this.#answered = [...this.#answered.slice(-REMEMBERED_RESPONSES), answered];
  }

  #onDownload(event: Protocol.Browser.DownloadWillBeginEvent): void {
    const { guid, frameId, url, suggestedFilename } = event;
    // The browser announces a download again when it starts it over.
    if (url === emptyFileAddress(suggestedFilename) || this.#running.has(guid)) return;
    const [address] = url.split("#");
    const answered = this.#answered.findLast((it) => it.url === address && it.frameId === frameId);
    this.#answered = this.#answered.filter((it) => it !== answered);
    const tab =
      this.#browser.tabs.values().find(({ frames }) => frames.has(frameId)) ??
      answered?.tab.deref() ??
      this.#browser.current;
    if (!tab) return this.#browser.connection.root.post("Browser.cancelDownload", { guid });
    // A popup that never had a document closes itself, and its download counts for its opener.
    const owner =
      /^(about:blank)?$/.test(tab.url) && tab.opener?.closed === false ? tab.opener : tab;
    const download = new Download(owner, event);
    download.charset = answered?.charset ?? charsetIn(/^data:[^,]*/.exec(url)?.[0] ?? "");
    if (answered && !hasBody(answered)) {
      const { status } = answered;
      download.breakReason = status ? `the server answered ${status}` : "the request failed";
    }
    this.#running.set(guid, download);
    if (this.#browser.settings.acceptDownloads === false)
      download.fail("downloads are switched off");
    if (this.#undelivered.size < limits.files) this.#undelivered.add(download);
    else {
      download.fail(TOO_MANY);
      this.#browser.notify(`Some downloads were not saved: ${TOO_MANY}.`);
    }
    this.emit("download", download);
  }
}
