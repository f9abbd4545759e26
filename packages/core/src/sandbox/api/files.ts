import type { FilePayload } from "../../protocol/page-api.ts";
import { Buffer } from "../realm/globals.ts";
import { send } from "../realm/link.ts";

type File = string | { name: string; mimeType: string; buffer: Uint8Array };
export type Files = File | readonly File[];

/** A file under `uploadRoot`, with the comment that gives it its name in stack traces and tools. */
export async function readSource(
  api: string,
  kind: "script" | "style",
  path: string,
): Promise<string> {
  const text = Buffer.from((await send(api, "readFile", { path })).buffer, "base64").toString();
  const name = `sourceURL=${path.replaceAll(/[\n\r\u2028\u2029]|\*\//g, "")}`;
  return kind === "script" ? `${text}\n//# ${name}` : `${text}/*# ${name}*/`;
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
