import type { FileContent, FileName, Section } from "../../../protocol/documents.ts";
import type { CallContext } from "../../browser/call-context.ts";
import type { Progress } from "../../kernel/progress.ts";
import { runReader } from "./file-reader.ts";

const MAX_PDF_CHARS = 10_000_000;
/** For starting the reader, and for the page that is being read when the time is up. */
const SLACK_MS = 15_000;

function charsOf({ blocks }: Section): number {
  return blocks.reduce(
    (sum, block) => sum + (block.kind === "table" ? block.rows.flat().join("") : block.text).length,
    0,
  );
}

/** What has been read of one file. A long PDF is read over several calls. */
export class FileText {
  content: FileContent | undefined;
  /** Completes "the file ...". */
  problem: string | undefined;

  readonly #base64: string;
  readonly #file: FileName;
  #isDone = false;
  #room = MAX_PDF_CHARS;

  constructor(base64: string, file: FileName) {
    this.#base64 = base64;
    this.#file = file;
  }

  holds(base64: string, file: FileName): boolean {
    return this.#base64 === base64 && JSON.stringify(this.#file) === JSON.stringify(file);
  }

  /** Reads on, for about `ms`. */
  async read(progress: Progress, call: CallContext, ms: number): Promise<void> {
    if (this.#isDone) return;
    const { sections = [], carry } = this.content ?? {};
    const share = Math.min(ms, (progress.deadline - Date.now()) / 2);
    const request = { ...this.#file, skip: sections.length, ms: share, chars: this.#room, carry };
    const task = { method: "read" as const, request, base64: this.#base64, ms: share + SLACK_MS };
    const reading = await runReader(progress, call, task);
    if ("value" in reading) {
      const { value } = reading;
      if (value.kind === "pdf") for (const page of value.sections) this.#room -= charsOf(page);
      [this.content, this.problem] = [
        { ...value, sections: [...sections, ...value.sections] },
        undefined,
      ];
    } else if (this.content) {
      // The next reading goes on after the page that stopped this one.
      sections.push({ blocks: [], state: "broken" });
    } else {
      [this.problem, this.#isDone] = [reading.problem, !reading.mayPass];
      return;
    }
    this.#isDone = !this.gap || this.#room <= 0;
  }

  /** What a search of the text must be told, or it would take a miss for an answer. */
  get gap(): string | undefined {
    const { sections = [], pageCount = 0 } = this.content ?? {};
    if (sections.length >= pageCount) return undefined;
    return this.#room > 0
      ? `only ${sections.length} of its pages are read so far, and the next snapshot reads on`
      : `only ${sections.length} of its pages fit the limit of ${MAX_PDF_CHARS} characters`;
  }
}
