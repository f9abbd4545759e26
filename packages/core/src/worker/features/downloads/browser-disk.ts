import type { Browser } from "../../browser/model.ts";
import type { Context } from "../../browser/context.ts";
import { ProtocolError, ignore } from "../../kernel/errors.ts";
import { Progress } from "../../kernel/progress.ts";
import { ENCODE_BLOB } from "../hidden-pages/encode-blob.ts";
import { evaluateIn, openHiddenPage, type HiddenPage } from "../hidden-pages/hidden-page.ts";
import { openFile, profileFolderIn } from "../hidden-pages/profile-files.ts";

const FOLDER_NAME = "stagehand-facade-downloads";
/** The one folder that Browserbase documents. */
const GATEWAY_FOLDER = "downloads";
/** Files that are done with are emptied together, since that takes a process. */
const ERASE_AFTER_MS = 5_000;
const ERASE_MS = 5_000;

/**
 * The folder on the browser's own machine where it saves downloads, each under its ID. The host
 * may be elsewhere, so the files are read, and then emptied, through the browser.
 */
export class BrowserDisk {
  readonly #browser: Browser;
  #folder = "";
  #reader: HiddenPage | undefined;
  /** The reader has one file open at a time. */
  #turn: Promise<unknown> = Promise.resolve();
  readonly #spent = new Set<string>();
  #erasing: Promise<void> = Promise.resolve();

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** Has a context save its downloads here, and report on them. */
  async receive({ id: browserContextId }: Context): Promise<void> {
    // Whoever made the profile removes it, and the folder with it.
    const profile = profileFolderIn(await this.#browser.commandLine());
    this.#folder ||= `${profile ?? "/tmp"}/${FOLDER_NAME}`;
    await this.#direct("allowAndName", browserContextId).catch((error: unknown) => {
      if (!(error instanceof ProtocolError)) throw error;
      this.#folder = GATEWAY_FOLDER;
      return this.#direct("allowAndName", browserContextId);
    });
  }

  pathOf(id: string): string {
    return `${this.#folder}/${id}`;
  }

  /** In base64. Throws unless the file is there, and has `size` bytes. */
  read(file: { path: string; size: number }, start: number, end: number): Promise<string> {
    const reading = this.#turn.then(async () => {
      if (!this.#reader || this.#reader.session.closed)
        this.#reader = await openHiddenPage(this.#browser, "about:blank");
      const { session } = this.#reader;
      await openFile(session, file.path);
      const base64 = await evaluateIn<string | null>(
        session,
        `input.files[0].size === ${file.size} ? ${ENCODE_BLOB}(input.files[0].slice(${start}, ${end}), Infinity) : null`,
      );
      if (base64 === null) throw new Error("The browser's own copy of it is gone.");
      return base64;
    });
    this.#turn = reading.catch(ignore);
    return reading;
  }

  /** Empties a file soon. */
  erase(id: string): void {
    if (this.#spent.size === 0) setTimeout(() => void this.flush(), ERASE_AFTER_MS);
    this.#spent.add(id);
  }

  /** Empties the files that wait for it now. */
  flush(): Promise<void> {
    return (this.#erasing = this.#erasing.then(async () => {
      const ids = [...this.#spent];
      this.#spent.clear();
      if (ids.length === 0) return;
      const progress = new Progress(ERASE_MS, () => new Error("Downloads were not emptied."));
      await progress.race(this.#overwrite(progress, ids)).catch(ignore);
      progress.end();
    }));
  }

  /** The protocol cannot remove a file, but a context that keeps suggested names overwrites one. */
  async #overwrite(progress: Progress, ids: string[]): Promise<void> {
    const { root } = this.#browser.connection;
    const { browserContextId } = await root.send("Target.createBrowserContext", {
      disposeOnDetach: true,
    });
    progress.onStop(() => root.post("Target.disposeBrowserContext", { browserContextId }));
    await this.#direct("allow", browserContextId);
    const page = await openHiddenPage(this.#browser, "about:blank", browserContextId);
    progress.onStop(() => page.close());
    for (const id of ids) {
      const { promise, resolve } = Promise.withResolvers<void>();
      progress.onStop(
        root.on("Browser.downloadProgress", ({ filePath }) => filePath?.endsWith(id) && resolve()),
      );
      const link = JSON.stringify({ href: emptyFileAddress(id), download: id });
      await evaluateIn(page.session, `Object.assign(document.createElement("a"), ${link}).click()`);
      await progress.race(promise);
    }
  }

  async #direct(behavior: "allow" | "allowAndName", browserContextId?: string): Promise<void> {
    await this.#browser.connection.root.send("Browser.setDownloadBehavior", {
      behavior,
      browserContextId,
      downloadPath: this.#folder,
      eventsEnabled: true,
    });
  }
}

/** The address of the download that empties the file of this name. */
export function emptyFileAddress(name: string): string {
  return `data:application/octet-stream;erases=${name},`;
}
