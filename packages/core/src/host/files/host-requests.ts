import type { PersonRequest } from "../../protocol/person.ts";
import type { HostRequest } from "../../protocol/wire.ts";
import type { DownloadFolder } from "./downloads.ts";
import type { UploadFolder } from "./uploads.ts";

/** Imported late, because most processes never meet a PDF. */
async function pdfReaderPiece(name: string): Promise<string> {
  const { default: pieces } = await import("embedded:pdf-reader");
  return Object.hasOwn(pieces, name) ? (pieces[name] ?? "") : "";
}

export type FileRequest = Exclude<HostRequest, PersonRequest | { for: "steps" }>;

/** Answers the asks of one call. Each download's absolute path is added to `files`. */
export function createAnswerer(
  folders: { downloads: DownloadFolder; uploads: UploadFolder },
  files: string[],
): (ask: FileRequest) => Promise<string> {
  return async (ask) => {
    if (ask.for === "upload") return await folders.uploads.read(ask.path, ask.offset);
    if (ask.for === "file") return await folders.downloads.read(ask.path);
    if (ask.for === "pdfReader") return await pdfReaderPiece(ask.name);
    const path = await folders.downloads.savePart(ask);
    if (path) files.push(path);
    return path;
  };
}
