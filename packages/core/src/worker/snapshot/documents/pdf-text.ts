import type { PdfPage, PdfProblem } from "../../../protocol/pdf.ts";
import type { CallContext } from "../../browser/call-context.ts";
import { TargetGoneError, TimeoutError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { admit } from "../page-text.ts";
import type { ViewItem, ViewLine } from "../view.ts";
import { readPdf } from "./pdf-reader.ts";

const MAX_CHARS = 10_000_000;
/** For starting the reader, and for the page that is being read when the time is up. */
const SLACK_MS = 15_000;

const PROBLEMS: Record<PdfProblem | "heavy", string> = {
  encrypted: "is encrypted, and needs a password",
  broken: "is broken, or is no PDF",
  heavy: "takes too much time or memory to read",
};

/** `[p3]` is a PDF's third page. It can be a snapshot's scope, but nothing can act on it. */
export function isPageId(id: string): boolean {
  return /^p\d+$/.test(id);
}

function group(depth: number, item: Omit<ViewItem, "kind">): ViewLine {
  return { depth, parts: [{ kind: "group", ...item }] };
}

/** `reason` completes "the PDF ...". */
export function unreadableLines(reason: string): ViewLine[] {
  return [group(0, { role: "PDF", states: [`cannot be read: it ${reason}`] })];
}

/** The text of one PDF. A long one is read over several calls. */
export class PdfText {
  title = "";
  /** Completes "the PDF ...". */
  problem: string | undefined;

  readonly #base64: string;
  readonly #pages: PdfPage[] = [];
  #pageCount = Infinity;
  #room = MAX_CHARS;

  constructor(base64: string) {
    this.#base64 = base64;
  }

  /** Reads on, for about `ms`. */
  async read(progress: Progress, call: CallContext, ms: number): Promise<void> {
    const skip = this.#pages.length;
    if (skip >= this.#pageCount || this.#room <= 0) return;
    const share = Math.min(ms, (progress.deadline - Date.now()) / 3);
    const part = await progress
      .within(share + SLACK_MS, (step) =>
        readPdf(step, call, this.#base64, { skip, ms: share, chars: this.#room }),
      )
      .catch((error: unknown) => {
        progress.check();
        if (error instanceof TimeoutError || error instanceof TargetGoneError)
          return "heavy" as const;
        throw error;
      });
    this.problem = typeof part === "string" && skip === 0 ? PROBLEMS[part] : undefined;
    if (typeof part === "string") {
      // The next reading goes on after the page that stopped this one.
      if (skip > 0) this.#pages.push({ text: "", broken: true });
      else if (part !== "heavy") this.#pageCount = 0;
      return;
    }
    this.title = part.title;
    this.#pageCount = part.pageCount;
    for (const page of part.pages) {
      this.#pages.push(page);
      this.#room -= page.text.length;
    }
  }

  lines({ browser }: CallContext): ViewLine[] {
    if (this.problem) return unreadableLines(this.problem);
    const pages = this.#pages.flatMap(({ text, broken }, index): ViewLine[] => {
      const states = text ? [] : [broken ? "broken" : "no text: blank or scanned"];
      // Redacted before it is split, since a secret may run over the end of a line.
      const lines = text ? admit(browser, text).split("\n") : [];
      return [
        group(0, { id: `p${index + 1}`, role: `page ${index + 1}`, states }),
        ...lines.map((line) => ({ depth: 1, parts: [line] })),
      ];
    });
    const hasText = this.#pages.some(({ text }) => text);
    return [group(0, { role: "PDF", states: this.#states(hasText) }), ...(hasText ? pages : [])];
  }

  /** What a search of the text must be told, or it would take a miss for an answer. */
  get gap(): string | undefined {
    const read = this.#pages.length;
    if (this.problem || read >= this.#pageCount) return undefined;
    return this.#room > 0
      ? `only ${read} of its pages are read so far, and the next snapshot reads on`
      : `only ${read} of its pages fit the limit of ${MAX_CHARS} characters`;
  }

  #states(hasText: boolean): string[] {
    const count = `${this.#pageCount} ${this.#pageCount === 1 ? "page" : "pages"}`;
    const empty = this.#pages.every(({ broken }) => broken)
      ? "broken"
      : "no text: it is scanned or blank, so open it in a tab and take a screenshot";
    return [count, ...(hasText ? [] : [empty])];
  }
}
