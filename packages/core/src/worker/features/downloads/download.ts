import { limits } from "../../../contract/limits.ts";
import type { CallContext } from "../../browser/call-context.ts";
import type { Tab } from "../../browser/tab.ts";
import { messageOf } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { quote } from "../../kernel/quote.ts";

export type Content = { base64: string } | { failure: string };

/** Playwright's word for it. */
export const CANCELED = { failure: "canceled" };
export const TOO_LARGE = { failure: `it has over ${limits.fileBytes} bytes, the limit for a file` };

/** The bytes of a response on their way through the worker. */
export interface Transfer {
  /** Never rejects. */
  content: Promise<Content>;
  cancel?(): void;
}

export class Download {
  readonly tab: Tab;
  readonly url: string;
  readonly name: string;
  readonly #transfer: Transfer;
  #saving: Promise<string> | undefined;
  /** Set once the transfer has ended. */
  content: Content | undefined;
  /** The code cancelled or deleted it, so there is nothing to save or tell. */
  discarded = false;

  constructor(tab: Tab, url: string, name: string, transfer: Transfer) {
    this.tab = tab;
    this.url = url;
    this.name = name;
    this.#transfer = transfer;
    void transfer.content.then((content) => (this.content = content));
  }

  async failure(progress: Progress): Promise<string | null> {
    const content = await progress.race(this.#transfer.content);
    return "failure" in content ? content.failure : null;
  }

  /** In base64. */
  async read(progress: Progress): Promise<string> {
    const content = await progress.race(this.#transfer.content);
    if ("failure" in content) throw new Error(content.failure);
    if (this.discarded) throw new Error("File already deleted. Save before deleting.");
    return content.base64;
  }

  /** Has the host save it, once, and gives the path. */
  async save(progress: Progress, { host, browser }: CallContext): Promise<string> {
    const base64 = await this.read(progress);
    if (!this.#saving) {
      const name = quote(this.name);
      this.#saving = host.ask({ for: "download", name: this.name, base64 });
      this.#saving.then(
        (path) => browser.notify(`Downloaded ${name} to ${quote(path, Infinity)}.`),
        (error: unknown) =>
          browser.notify(`The download ${name} was not saved. ${messageOf(error)}`),
      );
    }
    return progress.race(this.#saving);
  }

  /** Does nothing to one that has ended. */
  cancel(): void {
    if (this.content || !this.#transfer.cancel) return;
    this.discarded = true;
    this.#transfer.cancel();
  }
}
