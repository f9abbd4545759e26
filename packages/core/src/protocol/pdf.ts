/** What the PDF reader, which runs in a hidden page, tells the worker. */

export type PdfProblem = "encrypted" | "broken";

export interface PdfPage {
  /** Lines are separated by line feeds. */
  text: string;
  broken?: boolean;
}

export interface PdfPart {
  title: string;
  pageCount: number;
  /** From the page that was asked for, as many as there was time and room for. */
  pages: PdfPage[];
}

/** `needs` names another piece of the reader, such as a font's encoding, which the host has. */
export type PdfStep = PdfPart | { problem: PdfProblem } | { needs: string };

export interface PdfReader {
  /** Takes the next piece of the file, in base64. */
  add(base64: string): void;
  /** Reads from the page after the first `skip`. It begins no page after `ms`, or past `chars`. */
  read(range: { skip: number; ms: number; chars: number }): Promise<PdfStep>;
  /** Answers `needs`, with "" if there is no such piece. */
  supply(base64: string): Promise<PdfStep>;
}
