import { constants } from "node:fs";
import { readFile } from "node:fs/promises";
import { quoted } from "../../contract/file-rules.ts";
import { limits } from "../../contract/limits.ts";
import { messages } from "../../contract/messages.ts";
import type { PersonRequest } from "../../protocol/person.ts";
import type { HostRequest } from "../../protocol/wire.ts";
import { errnoOf, inputError } from "../errors.ts";
import type { DownloadFolder } from "./downloads.ts";
import { locate } from "./safe-path.ts";

async function readUpload(root: string | undefined, path: string): Promise<string> {
  if (root === undefined) throw inputError("upload_disabled");
  const refusal = (reason: string): Error =>
    inputError("upload_path", { path: quoted(path), reason });
  const place = await locate(root, path);
  if (typeof place === "string") throw refusal(messages[place]);
  if (!place.stats) throw refusal(messages.path_missing);
  if (place.stats.size > limits.fileBytes) {
    throw inputError("upload_limit", { path: quoted(path), limit: limits.fileBytes });
  }
  try {
    const flag = constants.O_RDONLY | constants.O_NOFOLLOW;
    return await readFile(place.absolute, { encoding: "base64", flag });
  } catch (error) {
    throw refusal(`cannot be read (${errnoOf(error)})`);
  }
}

/** Imported late, because most processes never meet a PDF. */
async function pdfReaderPiece(name: string): Promise<string> {
  const { default: pieces } = await import("embedded:pdf-reader");
  return Object.hasOwn(pieces, name) ? (pieces[name] ?? "") : "";
}

export type FileRequest = Exclude<HostRequest, PersonRequest | { for: "steps" }>;

/** Answers the asks of one call. Each download's absolute path is added to `files`. */
export function createAnswerer(
  folders: { downloads: DownloadFolder; uploads: string | undefined },
  files: string[],
): (ask: FileRequest) => Promise<string> {
  return async (ask) => {
    if (ask.for === "upload") return await readUpload(folders.uploads, ask.path);
    if (ask.for === "file") return await folders.downloads.read(ask.path);
    if (ask.for === "pdfReader") return await pdfReaderPiece(ask.name);
    const path = await folders.downloads.savePart(ask);
    if (path) files.push(path);
    return path;
  };
}
