import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { bundleScript } from "./bundle-script.ts";

/** A checkout on Windows may have other line endings, which would change every hash. */
async function read(name: string): Promise<string> {
  const text = await readFile(new URL(`../src/viewer/${name}`, import.meta.url), "utf8");
  return text.replaceAll(/\r?\n\s*/g, "\n");
}

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

/** The live view as one page, which may run its own script and style and nothing else. */
export async function viewerPage(): Promise<string> {
  const [page, style, script] = await Promise.all([
    read("index.html"),
    read("style.css"),
    bundleScript("viewer/main"),
  ]);
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; connect-src 'self'; img-src data:; style-src ${hashOf(style)}; script-src ${hashOf(script)}`;
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}" /><style>${style}</style>`;
  return page
    .replace('<link rel="stylesheet" href="style.css" />', () => head)
    .replace('<script src="main.ts"></script>', () => `<script>${script}</script>`);
}
