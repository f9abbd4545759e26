/** What the file reader, which runs in a hidden page, tells the worker. */
import type { Box } from "./geometry.ts";

export interface Table {
  kind: "table";
  rows: string[][];
  /** Whether the first row names the columns. */
  headed: boolean;
  /** What stood between the cells in the file, since a secret may have that character too. */
  separator?: string;
}

export type Block =
  | Table
  /** Lines are separated by line feeds. */
  | { kind: "text"; text: string }
  | { kind: "heading"; level: number; text: string };

/** A page, a sheet, a slide, or all of a file that has no such parts. */
export interface Section {
  name?: string;
  state?: "hidden" | "broken";
  blocks: Block[];
}

export interface FileContent {
  kind: "pdf" | "workbook" | "slides" | "document" | "text" | "archive";
  title?: string;
  /** Only a PDF may be read a few pages at a time. */
  pageCount?: number;
  /** What the reader must know of these pages when it goes on to the next. */
  carry?: unknown;
  sections: Section[];
  /** What the model must know so as not to misread it. */
  note?: string;
}

export interface FilePicture {
  /** A PNG in base64. */
  data: string;
  pageCount: number;
  /** The text that is drawn in it, so that the worker can cover a secret. */
  texts: { text: string; box: Box }[];
}

export interface FileName {
  name: string;
  /** The path of a file inside it, if it is an archive. */
  entry?: string;
  /** As its server declared it. */
  charset?: string;
}

/** From the page after the first `skip`. No page is begun after `ms`, or past `chars`. */
export interface PageRange {
  skip: number;
  ms: number;
  chars: number;
  carry?: unknown;
}

export interface PictureRequest {
  page: number;
  /** The most pixels that a side, and the whole picture, need to have. */
  side: number;
  area: number;
}

/**
 * `needs` names another piece of the reader, such as a format's library, which the host has.
 * `problem` completes "the file ...".
 */
export type ReaderStep<Value> = { value: Value } | { problem: string } | { needs: string };

export interface FileReaderApi {
  /** Takes more of the file, or of the piece that was needed, in base64. */
  add(base64: string): void;
  read(request: FileName & PageRange): Promise<ReaderStep<FileContent>>;
  draw(request: FileName & PictureRequest): Promise<ReaderStep<FilePicture>>;
  /** Says that the piece has been added, deflated, or that there is none. */
  supply(): Promise<ReaderStep<unknown>>;
}
