import { limits } from "../../../contract/limits.ts";
import type { Outline } from "../../../protocol/outline.ts";
import type { CallContext } from "../../browser/call-context.ts";
import type { World } from "../../browser/model.ts";
import { PdfBodies } from "../../features/downloads/pdf-bodies.ts";
import { DocumentGoneError, ignore } from "../../kernel/errors.ts";
import { hint } from "../../kernel/hint.ts";
import type { Progress } from "../../kernel/progress.ts";
import { admit } from "../page-text.ts";
import type { View, ViewLine } from "../view.ts";
import { fetchDownload, unreadable } from "./download-file.ts";
import { outlineOf, unreadableLines } from "./file-outline.ts";
import { FileText } from "./file-text.ts";

/** How long a file is read in one call. An action's result shows only the top of a PDF. */
const SNAPSHOT_MS = 60_000;
const ACTION_MS = 1_000;

/** What a snapshot shows that is no web page: a PDF in a tab or a frame, and a download. */
export class Documents {
  readonly #shown = new WeakMap<World, FileText>();
  /** The download that was read last, since a model asks several times about one file. */
  #download: FileText | undefined;
  /** Only a call can ask the host for a file, or for the reader. */
  #call: WeakRef<CallContext> | undefined;
  #readMs = ACTION_MS;

  begin(call: CallContext, isSnapshot: boolean): void {
    this.#call = new WeakRef(call);
    this.#readMs = isSnapshot ? SNAPSHOT_MS : ACTION_MS;
  }

  /** In place of the outline of the browser's PDF viewer. */
  async outline(progress: Progress, world: World): Promise<Pick<Outline, "title" | "lines">> {
    const call = this.#call?.deref();
    const without = (reason: string): Pick<Outline, "title" | "lines"> => ({
      title: "",
      lines: unreadableLines(reason),
    });
    if (!call) return without("can be read only during a call");
    let text = this.#shown.get(world);
    if (!text) {
      const body = await call.browser
        .feature(PdfBodies)
        .of(progress, world.frame)
        .catch((error: unknown) => {
          progress.check();
          if (error instanceof DocumentGoneError) throw error;
          return ignore(error);
        });
      if (body === null) return without(`is over ${limits.fileBytes} bytes`);
      if (body === undefined) return without("is no longer served, so take a screenshot");
      this.#shown.set(world, (text = new FileText(body, { name: "shown.pdf" })));
    }
    const lines = await this.#read(progress, call, text);
    return text.problem ? without(text.problem) : { title: text.content?.title ?? "", lines };
  }

  async file(progress: Progress, path: string): Promise<View> {
    const call = this.#call?.deref();
    if (!call) throw unreadable(path, "can be read only during a call");
    const { browser } = call;
    const { base64, file } = await fetchDownload(progress, call, path);
    if (!this.#download?.holds(base64, file)) this.#download = new FileText(base64, file);
    const text = this.#download;
    const lines = await this.#read(progress, call, text);
    if (text.problem) throw unreadable(path, text.problem);
    const { kind, sections = [] } = text.content ?? {};
    const scanned = kind === "pdf" ? sections.findIndex(({ blocks }) => blocks.length === 0) : -1;
    if (scanned >= 0)
      browser.notify(
        `To see a page that has no text, take ${hint.tool("screenshot", { file: path, id: `p${scanned + 1}` })}.`,
      );
    if (kind === "archive")
      browser.notify(
        `To read one of these files, take ${hint.tool("snapshot", { file: `${path}/NAME` })}.`,
      );
    return {
      title: admit(browser, path),
      url: "",
      loading: false,
      document: Symbol(),
      isFile: true,
      withFrames: false,
      lines,
    };
  }

  async #read(progress: Progress, call: CallContext, text: FileText): Promise<ViewLine[]> {
    const { browser } = call;
    await text.read(progress, call, this.#readMs);
    if (text.gap) browser.notify(`This PDF is long: ${text.gap}.`);
    if (text.content?.note) browser.notify(text.content.note);
    return text.content ? outlineOf(text.content, (each) => admit(browser, each)) : [];
  }
}
