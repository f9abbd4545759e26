import type { FilePayload } from "../../protocol/page-api.ts";
import { Buffer } from "../realm/globals.ts";
import { send } from "../realm/link.ts";

type File = string | { name: string; mimeType: string; buffer: Uint8Array };
export type Files = File | readonly File[];

/** The text of a file under `uploadRoot`. */
export async function readText(api: string, path: string): Promise<string> {
  return Buffer.from((await send(api, "readFile", { path })).buffer, "base64").toString();
}

export function encodeFiles(files: Files): (string | FilePayload)[] {
  return [files].flat().map((file) => {
    if (typeof file === "string") return file;
    if (!file?.buffer) throw new Error("files: expected a path, or { name, mimeType, buffer }");
    return {
      name: file.name,
      mimeType: file.mimeType ?? "",
      buffer: Buffer.from(file.buffer).toString("base64"),
    };
  });
}
