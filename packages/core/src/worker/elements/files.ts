import { lookup } from "mrmime";
import type { FilePayload } from "../../protocol/page-api.ts";
import type { CallContext } from "../browser/call-context.ts";
import type { Progress } from "../kernel/progress.ts";

/** How fast base64 reaches a page on a slow machine. */
const CHARS_PER_MS = 4_000;

function mimeTypeOf(path: string): string {
  return lookup(path) ?? "application/octet-stream";
}

/** A file under the host's `uploadRoot`. */
export async function readUpload(
  progress: Progress,
  call: CallContext,
  path: string,
): Promise<FilePayload> {
  const buffer = await progress.untimed(call.host.ask({ for: "upload", path }));
  return { name: path.split(/[/\\]/).at(-1) ?? path, mimeType: mimeTypeOf(path), buffer };
}

/** The time that an operation gets, on top of its own, to pass these files to the page. */
export function transferMs(files: FilePayload[]): number {
  return Math.floor(files.reduce((sum, { buffer }) => sum + buffer.length, 0) / CHARS_PER_MS);
}

export async function resolveFiles(
  progress: Progress,
  call: CallContext,
  files: (string | FilePayload)[],
): Promise<FilePayload[]> {
  const resolved: FilePayload[] = [];
  for (const file of files) {
    resolved.push(
      typeof file === "string"
        ? await readUpload(progress, call, file)
        : { ...file, mimeType: file.mimeType || mimeTypeOf(file.name) },
    );
  }
  progress.extend(transferMs(resolved));
  return resolved;
}
