import { readdir, readFile } from "node:fs/promises";
import { bundleScript } from "./bundle-script.ts";

/**
 * The PDF reader's script, and the character maps that Chinese, Japanese and Korean PDFs name and
 * do not include. A host sends the worker each one when it is first needed.
 */
export async function pdfReaderPieces(): Promise<[name: string, bytes: Uint8Array][]> {
  const maps = new URL("cmaps/", import.meta.resolve("pdfjs-dist/package.json"));
  const names = (await readdir(maps)).filter((name) => name.endsWith(".bcmap")).toSorted();
  return [
    ["reader.js", Buffer.from(await bundleScript("page/hidden/pdf/reader"))],
    ...(await Promise.all(
      names.map(async (name): Promise<[string, Uint8Array]> => [
        name,
        await readFile(new URL(name, maps)),
      ]),
    )),
  ];
}
