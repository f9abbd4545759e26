/** The reader of PDFs. */
import { getDocument, type PDFDocumentProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
// Importing it makes PDF.js parse on this thread, where it would otherwise start a worker.
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import type {
  FileContent,
  FilePicture,
  PageRange,
  PictureRequest,
  Section,
} from "../../../../protocol/documents.ts";
import type { Box } from "../../../../protocol/geometry.ts";
import { ENCRYPTED, pngOf, refusal, type LoadPiece } from "../reading.ts";
import { annotationLines, writtenIn, type Annotation } from "./annotations.ts";
import { layOut } from "./layout.ts";
import type { Piece } from "./runs.ts";
import type { TableTop } from "./tables.ts";

/** More pixels than this for each point show nothing more. */
const MAX_SCALE = 3;

function open(data: Uint8Array, load: LoadPiece): Promise<PDFDocumentProxy> {
  return getDocument({
    data,
    BinaryDataFactory: class {
      fetch = ({ filename }: { filename: string }): Promise<Uint8Array> => load(filename);
    },
    useWorkerFetch: false,
    verbosity: 0,
  }).promise.catch((error: Error) => {
    throw error.name === "PasswordException" ? refusal(ENCRYPTED) : error;
  });
}

export async function read(
  bytes: Uint8Array,
  range: PageRange,
  load: LoadPiece,
): Promise<FileContent> {
  const end = performance.now() + range.ms;
  const pdf = await open(bytes, load);
  const sections: Section[] = [];
  let [room, top] = [range.chars, range.carry as TableTop | undefined];
  do {
    try {
      const page = await pdf.getPage(range.skip + sections.length + 1);
      const pieces = (await page.getTextContent()).items.filter((item) => "str" in item);
      const text = annotationLines((await page.getAnnotations()) as Annotation[]).join("\n");
      page.cleanup();
      const laid = layOut(pieces, top);
      top = laid.top;
      room -= pieces.reduce((sum, { str }) => sum + str.length, text.length);
      sections.push({ blocks: text ? [...laid.blocks, { kind: "text", text }] : laid.blocks });
    } catch {
      sections.push({ blocks: [], state: "broken" });
    }
  } while (range.skip + sections.length < pdf.numPages && room > 0 && performance.now() < end);
  const { Title } = (await pdf.getMetadata()).info as { Title?: unknown };
  const title = typeof Title === "string" ? Title : "";
  return { kind: "pdf", title, pageCount: pdf.numPages, sections, carry: top };
}

/** The corners of a piece on its page, with room for letters that hang below the line. */
function cornersOf({ dir, width, height = 0, transform }: Piece): number[][] {
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = transform;
  const length = width / (Math.hypot(a, b) || 1);
  const [alongs, ups] =
    dir === "ttb"
      ? [
          [-1, 1],
          [1, -height / Math.hypot(c, d)],
        ]
      : [
          [-0.1, length + 0.1],
          [-0.3, 1.1],
        ];
  return alongs.flatMap((along) =>
    ups.map((up) => [x + along * a + up * c, y + along * b + up * d]),
  );
}

export async function draw(
  bytes: Uint8Array,
  wanted: PictureRequest,
  load: LoadPiece,
): Promise<FilePicture> {
  const pdf = await open(bytes, load);
  if (wanted.page > pdf.numPages) throw refusal(`ends with page p${pdf.numPages}`);
  const page = await pdf.getPage(wanted.page);
  const { width, height } = page.getViewport({ scale: 1 });
  const scale = Math.min(
    MAX_SCALE,
    wanted.side / Math.max(width, height),
    Math.sqrt(wanted.area / (width * height)),
  );
  const viewport = page.getViewport({ scale });
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.max(viewport.width, 1), Math.max(viewport.height, 1)];
  // PDF.js draws in animation frames, of which a hidden page has none.
  globalThis.requestAnimationFrame = (step) => setTimeout(step);
  await page.render({ canvas, viewport }).promise;

  const boxOf = (corners: number[][]): Box => {
    const points = corners.map(
      ([x = 0, y = 0]) => viewport.convertToViewportPoint(x, y) as [number, number],
    );
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  };
  const pieces = (await page.getTextContent()).items.filter((item) => "str" in item);
  const annotations = (await page.getAnnotations()) as Annotation[];
  const texts = [
    ...pieces.map((piece) => ({ text: piece.str, box: boxOf(cornersOf(piece)) })),
    ...annotations.map((each) => ({
      text: writtenIn(each),
      box: boxOf([each.rect, each.rect.slice(2)]),
    })),
  ];
  return { data: pngOf(canvas), pageCount: pdf.numPages, texts };
}
