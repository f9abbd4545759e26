/** The entry of the PDF reader. It runs in a hidden page of its own, and reads one file. */
import { getDocument, type PDFDocumentProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
// Importing it makes PDF.js parse on this thread, where it would otherwise start a worker.
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { fromBase64, joinBytes } from "../../../protocol/bytes.ts";
import type { PdfPage, PdfPart, PdfReader, PdfStep } from "../../../protocol/pdf.ts";
import { layOut } from "./layout.ts";

interface Annotation {
  subtype: string;
  hidden?: boolean;
  password?: boolean;
  fieldName?: string;
  alternativeText?: string;
  fieldValue?: string | string[] | null;
  contentsObj?: { str: string };
}

const file: Uint8Array[] = [];
let step = Promise.withResolvers<PdfStep>();
let supplied = Promise.withResolvers<string>();
/** The worker hears of one need at a time. */
let needs: Promise<unknown> = Promise.resolve();

class Pieces {
  fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const given = needs.then(() => {
      supplied = Promise.withResolvers();
      step.resolve({ needs: filename });
      return supplied.promise;
    });
    needs = given;
    return given.then((base64) => {
      if (!base64) throw new Error(`The reader has no ${filename}.`);
      return fromBase64(base64);
    });
  }
}

/** What a person filled in or wrote on the page is not part of its own text. */
function written(annotations: Annotation[]): string[] {
  const lines = annotations.flatMap((each) => {
    const value = [each.fieldValue ?? []].flat().join(", ");
    if (each.hidden || each.password) return [];
    if (each.subtype === "FreeText") return each.contentsObj?.str ?? [];
    return value && value !== "Off" ? `${each.alternativeText || each.fieldName}: ${value}` : [];
  });
  // Each button of a radio group reports the group's value.
  return [...new Set(lines)];
}

async function readPage(pdf: PDFDocumentProxy, number: number): Promise<PdfPage> {
  try {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const lines = [
      layOut(items.filter((item) => "str" in item)),
      ...written((await page.getAnnotations()) as Annotation[]),
    ];
    page.cleanup();
    return { text: lines.filter(Boolean).join("\n") };
  } catch {
    return { text: "", broken: true };
  }
}

async function readPart({ skip, ms, chars }: Parameters<PdfReader["read"]>[0]): Promise<PdfPart> {
  const end = performance.now() + ms;
  const pdf = await getDocument({
    data: joinBytes(file),
    BinaryDataFactory: Pieces,
    useWorkerFetch: false,
    useWasm: false,
    verbosity: 0,
  }).promise;
  const pages: PdfPage[] = [];
  let room = chars;
  do {
    const page = await readPage(pdf, skip + pages.length + 1);
    pages.push({ ...page, text: page.text.slice(0, chars) });
    room -= page.text.length;
  } while (skip + pages.length < pdf.numPages && room > 0 && performance.now() < end);
  const { Title: title } = (await pdf.getMetadata()).info as { Title?: unknown };
  return { title: typeof title === "string" ? title : "", pageCount: pdf.numPages, pages };
}

export const reader: PdfReader = {
  add: (base64) => void file.push(fromBase64(base64)),
  read(range) {
    readPart(range).then(
      (part) => step.resolve(part),
      ({ name }: Error) =>
        step.resolve({ problem: name === "PasswordException" ? "encrypted" : "broken" }),
    );
    return step.promise;
  },
  supply(base64) {
    step = Promise.withResolvers();
    supplied.resolve(base64);
    return step.promise;
  },
};
