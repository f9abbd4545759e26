import { quoted } from "../../../contract/file-rules.ts";
import { limits } from "../../../contract/limits.ts";
import { fill, messages } from "../../../contract/messages.ts";
import { fromBase64 } from "../../../protocol/bytes.ts";
import type { Outline } from "../../../protocol/outline.ts";
import type { CallContext } from "../../browser/call-context.ts";
import type { World } from "../../browser/world.ts";
import { PdfBodies } from "../../features/downloads/pdf-bodies.ts";
import { DocumentGoneError, ignore, inputError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { admit } from "../page-text.ts";
import type { View, ViewLine } from "../view.ts";
import { PdfText, unreadableLines } from "./pdf-text.ts";
import { textLines } from "./text-lines.ts";

/** How long a PDF is read in one call. An action's result shows only its top. */
const SNAPSHOT_MS = 20_000;
const ACTION_MS = 1_000;
/** A PDF may have this much before its signature. */
const PREAMBLE_BYTES = 1_024;

/** It follows a byte order mark, which Excel and PowerShell write, and otherwise reads UTF-8. */
function decode(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(new Blob([bytes]));
  });
}

/** What a snapshot shows that is no web page: a PDF in a tab or a frame, and a download. */
export class Documents {
  readonly #shown = new WeakMap<World, PdfText>();
  /** The download that was read last, since a model asks several times about one file. */
  #download: { base64: string; text: PdfText } | undefined;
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
    const unreadable = (reason: string): Pick<Outline, "title" | "lines"> => ({
      title: "",
      lines: unreadableLines(reason),
    });
    if (!call) return unreadable("can be read only during a call");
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
      if (body === null) return unreadable(`is over ${limits.fileBytes} bytes`);
      if (body === undefined) return unreadable("is no longer served, so take a screenshot");
      this.#shown.set(world, (text = new PdfText(body)));
    }
    const lines = await this.#read(progress, call, text);
    return { title: text.title, lines };
  }

  async file(progress: Progress, path: string): Promise<View> {
    const call = this.#call?.deref();
    const refusal = (reason: string): Error =>
      inputError("file_unreadable", fill(messages.file_unreadable, { path: quoted(path), reason }));
    if (!call) throw refusal("can be read only during a call");
    const { browser } = call;
    const base64 = await progress.race(call.host.ask({ for: "file", path }));
    const bytes = fromBase64(base64);
    const view = (lines: ViewLine[]): View => ({
      title: admit(browser, path),
      url: "",
      loading: false,
      document: Symbol(),
      isFile: true,
      withFrames: false,
      lines,
    });

    const start = String.fromCharCode(...bytes.subarray(0, PREAMBLE_BYTES));
    if (start.startsWith("%PDF-") || (/\.pdf$/i.test(path) && start.includes("%PDF-"))) {
      if (this.#download?.base64 !== base64) this.#download = { base64, text: new PdfText(base64) };
      const { text } = this.#download;
      const lines = await this.#read(progress, call, text);
      if (text.problem) throw refusal(text.problem);
      return view(lines);
    }
    if (/\.pdf$/i.test(path))
      browser.notify("This file is broken: despite its name, it is no PDF.");
    const text = await progress.race(decode(bytes));
    if (text.includes("\0"))
      throw refusal("is no PDF, and no text in UTF-8 or in UTF-16 with a byte order mark");
    if (text.includes("\uFFFD"))
      browser.notify(
        "This file is not all UTF-8, and may be in Windows-1252. Each \uFFFD is a character that could not be read.",
      );
    return view(textLines(path, admit(browser, text)));
  }

  async #read(progress: Progress, call: CallContext, text: PdfText): Promise<ViewLine[]> {
    await text.read(progress, call, this.#readMs);
    if (text.gap) call.browser.notify(`This PDF is long: ${text.gap}.`);
    return text.lines(call);
  }
}
