import { readdir, readFile } from "node:fs/promises";
import { bundleScript } from "./bundle-script.ts";

type Piece = [name: string, bytes: Uint8Array];

const SCRIPTS = ["index", "archive", "pdf/pdf", "slides", "text", "word", "workbook"];

/** What PDF.js asks for: character maps, the decoders of scans, and the two fonts that no system has. */
const PDF_DATA = {
  cmaps: /\.bcmap$/,
  wasm: /^(?:jbig2|openjpeg)\.wasm$/,
  standard_fonts: /^Foxit(?:Dingbats|Symbol)\./,
};

async function pdfData([folder, pattern]: [string, RegExp]): Promise<Piece[]> {
  const base = new URL(`${folder}/`, import.meta.resolve("pdfjs-dist/package.json"));
  const names = (await readdir(base)).filter((name) => pattern.test(name)).toSorted();
  return Promise.all(names.map(async (name) => [name, await readFile(new URL(name, base))]));
}

async function script(name: string): Promise<Piece> {
  return [`${name}.js`, Buffer.from(await bundleScript(`page/hidden/readers/${name}`))];
}

/** The scripts and data that read files. A host sends the worker each one when it is first needed. */
export async function readerPieces(): Promise<Piece[]> {
  const [scripts, data] = await Promise.all([
    Promise.all(SCRIPTS.map(script)),
    Promise.all(Object.entries(PDF_DATA).map(pdfData)),
  ]);
  return [...scripts, ...data.flat()];
}
