/** Tells a file's format by its first bytes, and loads the reader for it. */
import type {
  FileContent,
  FileName,
  FilePicture,
  PageRange,
  PictureRequest,
} from "../../../protocol/documents.ts";
import type * as archive from "./archive.ts";
import type * as pdf from "./pdf/pdf.ts";
import { pngOf, refusal, type LoadPiece } from "./reading.ts";
import type * as slides from "./slides.ts";
import type * as text from "./text.ts";
import type * as word from "./word.ts";
import type * as workbook from "./workbook.ts";

/** The build makes a script of each. */
interface Readers {
  archive: typeof archive;
  "pdf/pdf": typeof pdf;
  slides: typeof slides;
  text: typeof text;
  word: typeof word;
  workbook: typeof workbook;
}

type Bytes = Uint8Array<ArrayBuffer>;

/** A PDF may have this much before its signature. */
const PREAMBLE_BYTES = 1_024;
const SIGNATURES = {
  pdf: /^%PDF-/,
  zip: /^PK(?:\cC\cD|\cE\cF)/,
  compound: /^\xD0\xCF\cQ\xE0/,
  picture: /^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF[^]{4}WEBP|BM[^]{4}\0{4}|[^]{4}ftypavif)/,
};

function signatureOf(bytes: Bytes, name: string): keyof typeof SIGNATURES | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, PREAMBLE_BYTES));
  const kinds = Object.keys(SIGNATURES) as (keyof typeof SIGNATURES)[];
  const kind = kinds.find((each) => SIGNATURES[each].test(start));
  return kind ?? (/\.pdf$/i.test(name) && start.includes("%PDF-") ? "pdf" : undefined);
}

async function readerOf<Name extends keyof Readers>(
  name: Name,
  load: LoadPiece,
): Promise<Readers[Name]> {
  // oxlint-disable-next-line no-eval -- The script is our own, and this page can load nothing by URL.
  return (0, eval)(new TextDecoder().decode(await load(`${name}.js`))) as Readers[Name];
}

async function innermost(
  bytes: Bytes,
  { name, entry }: FileName,
  load: LoadPiece,
): Promise<[Bytes, string]> {
  if (entry === undefined) return [bytes, name];
  return [await (await readerOf("archive", load)).extract(bytes, entry), entry];
}

async function readZipped(bytes: Bytes, load: LoadPiece): Promise<FileContent> {
  const zip = await (await readerOf("archive", load)).open(bytes);
  const has = (pattern: RegExp): boolean => zip.names.some((name) => pattern.test(name));
  const isWord = has(/^word\/document\d*\.xml$/);
  const isSlides = has(/^ppt\/presentation\.xml$/);
  const isExcel = has(/^xl\/workbook\.(?:xml|bin)$/i);
  const isCalc = has(/^content\.xml$/) && (await zip.text("mimetype")).includes("spreadsheet");
  if (!isWord && !isSlides && !isExcel && !isCalc) return zip.list();
  await zip.checkSize();
  if (isWord) return (await readerOf("word", load)).read(bytes, zip);
  if (isSlides) return (await readerOf("slides", load)).read(zip);
  return (await readerOf("workbook", load)).read(bytes, isExcel);
}

export async function readFile(
  outer: Bytes,
  request: FileName & PageRange,
  load: LoadPiece,
): Promise<FileContent> {
  const [bytes, name] = await innermost(outer, request, load);
  const signature = signatureOf(bytes, name);
  if (signature === "pdf") return (await readerOf("pdf/pdf", load)).read(bytes, request, load);
  if (signature === "zip") return readZipped(bytes, load);
  if (signature === "compound") return (await readerOf("workbook", load)).readCompound(bytes);
  if (signature === "picture") throw refusal("is a picture, so give it to screenshot as its file");

  const reader = await readerOf("text", load);
  const decoded = await reader.decode(
    bytes,
    request.entry === undefined ? request.charset : undefined,
  );
  // Many sites export a table of HTML or XML under this name, since Excel opens it.
  if (/\.xls$/i.test(name) && /^\s*</.test(decoded) && /<table/i.test(decoded))
    return (await readerOf("workbook", load)).read(decoded);
  return reader.read(decoded, name);
}

export async function drawFile(
  outer: Bytes,
  request: FileName & PictureRequest,
  load: LoadPiece,
): Promise<FilePicture> {
  const [bytes, name] = await innermost(outer, request, load);
  const signature = signatureOf(bytes, name);
  if (signature === "pdf") return (await readerOf("pdf/pdf", load)).draw(bytes, request, load);
  if (signature !== "picture")
    throw refusal(
      "is no PDF, and no picture in PNG, JPEG, GIF, WebP, AVIF or BMP. Read it with snapshot",
    );
  if (request.page > 1) throw refusal("ends with page p1");
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const { width, height } = bitmap;
  const scale = Math.min(
    1,
    request.side / Math.max(width, height),
    Math.sqrt(request.area / (width * height)),
  );
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.max(width * scale, 1), Math.max(height * scale, 1)];
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // Black writing on nothing would be lost in a JPEG.
  [context.fillStyle, context.imageSmoothingQuality] = ["white", "high"];
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return { data: pngOf(canvas), pageCount: 1, texts: [] };
}
