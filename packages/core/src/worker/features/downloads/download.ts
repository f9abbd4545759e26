import type { Protocol } from "devtools-protocol";
import { limits } from "../../../contract/limits.ts";
import type { CallContext } from "../../browser/call-context.ts";
import type { Tab } from "../../browser/model.ts";
import { ignore, messageOf } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { quote } from "../../kernel/quote.ts";
import { BrowserDisk } from "./browser-disk.ts";

/** A multiple of three, so that the parts' base64 can be joined. */
const PART_BYTES = 3 * 700_000;

/** Playwright's word for it. */
const CANCELED = "canceled";

/** A call, or a facade that is closing. */
export type Receiver = Pick<CallContext, "host" | "settings">;

type SavedFile = { path: string; size: number };
type Ending = SavedFile | { failure: string };

/** A file that the browser saves on its own machine, from where it is copied to the host. */
export class Download {
  readonly tab: Tab;
  readonly id: string;
  readonly url: string;
  readonly name: string;
  readonly #disk: BrowserDisk;
  readonly #maxBytes: number;
  readonly #ended = Promise.withResolvers<Ending>();
  /** How much of it the host of one facade has. */
  #sent = { facade: "", bytes: 0 };
  #saving: Promise<unknown> = Promise.resolve();
  /** What is said if the browser gives it up, since the browser gives no reason. */
  breakReason = "it was interrupted before its end";
  ending: Ending | undefined;
  /** As its server declared it. */
  charset: string | undefined;
  /** Where the host has saved it. */
  path: string | undefined;
  /** It was cancelled, deleted or refused, so there is nothing more to save or tell. */
  discarded = false;

  constructor(tab: Tab, { guid, url, suggestedFilename }: Protocol.Browser.DownloadWillBeginEvent) {
    this.tab = tab;
    this.id = guid;
    this.url = url;
    this.name = suggestedFilename;
    this.#disk = tab.browser.feature(BrowserDisk);
    this.#maxBytes = tab.browser.settings.maxDownloadBytes;
  }

  update(event: Protocol.Browser.DownloadProgressEvent): void {
    const { state, receivedBytes: size, totalBytes, filePath } = event;
    if (Math.max(size, totalBytes) > this.#maxBytes)
      this.fail(`it has over ${this.#maxBytes} bytes, the limit for a download`);
    if (state === "canceled") this.#end({ failure: this.breakReason });
    if (state !== "completed") return;
    // One that we gave up can still complete, if its last byte was on its way.
    if (this.ending) this.#disk.erase(this.id);
    this.#end({ path: filePath ?? this.#disk.pathOf(this.id), size });
  }

  /** Stops it, unless it has ended. */
  fail(failure: string): void {
    if (this.ending) return;
    this.#end({ failure });
    this.tab.browser.connection.root.post("Browser.cancelDownload", { guid: this.id });
  }

  cancel(): void {
    this.discarded ||= !this.ending;
    this.fail(CANCELED);
  }

  /** Lets go of the browser's own copy. */
  release(): void {
    this.fail(CANCELED);
    if (this.ending && "size" in this.ending) this.#disk.erase(this.id);
  }

  async failure(progress: Progress): Promise<string | null> {
    const ending = await progress.race(this.#ended.promise);
    return "failure" in ending ? ending.failure : null;
  }

  /** All of it, in base64. */
  async read(progress: Progress): Promise<string> {
    const file = await this.#file(progress);
    if (file.size > limits.fileBytes) {
      throw new Error(
        `It has over ${limits.fileBytes} bytes, which is too much to read in code. Use download.path() or download.saveAs().`,
      );
    }
    let base64 = "";
    for (let start = 0; start < file.size; start += PART_BYTES)
      base64 += await progress.race(this.#disk.read(file, start, start + PART_BYTES));
    return base64;
  }

  /** Has the host save it, once, and gives the path. A later try goes on where this one stops. */
  save(progress: Progress, call: Receiver): Promise<string> {
    const saving = this.#saving.then(async () => {
      const file = await this.#file(progress);
      try {
        this.path ??= await this.#send(progress, call, file);
      } catch (error) {
        if (progress.stopped) throw error;
        this.discarded = true;
        this.tab.browser.notify(
          `The download ${quote(this.name)} was not saved. ${messageOf(error)}`,
        );
        throw error;
      }
      return this.path;
    });
    this.#saving = saving.catch(ignore);
    return progress.race(saving);
  }

  /** Has the host write a copy at `path` when the call ends. */
  async saveAs(progress: Progress, call: CallContext, path: string): Promise<void> {
    call.addArtifact({ path, format: "any", base64: "", copyOf: await this.save(progress, call) });
  }

  async #send(progress: Progress, call: Receiver, file: SavedFile): Promise<string> {
    const { id, name } = this;
    const { host, settings } = call;
    if (this.#sent.facade !== settings.facade) this.#sent = { facade: settings.facade, bytes: 0 };
    const readFrom = (start: number): Promise<string> =>
      this.#disk.read(file, start, start + PART_BYTES);
    for (let next = readFrom(this.#sent.bytes); ; this.#sent.bytes += PART_BYTES) {
      const offset = this.#sent.bytes;
      const base64 = await progress.race(next);
      const last = offset + PART_BYTES >= file.size;
      if (!last) next = readFrom(offset + PART_BYTES);
      const path = await host.ask({ for: "downloadPart", id, name, offset, base64, last });
      if (last) return path;
    }
  }

  async #file(progress: Progress): Promise<SavedFile> {
    const ending = await progress.race(this.#ended.promise);
    if ("failure" in ending) throw new Error(ending.failure);
    if (this.discarded) throw new Error("File already deleted. Save before deleting.");
    return ending;
  }

  #end(ending: Ending): void {
    this.ending ??= ending;
    this.#ended.resolve(this.ending);
  }
}
