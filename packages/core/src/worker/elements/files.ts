import { lookup } from "mrmime";
import type { FilePayload } from "../../protocol/page-api.ts";
import type { CallContext } from "../browser/call-context.ts";
import type { Progress } from "../kernel/progress.ts";

function mimeTypeOf(path: string): string {
  return lookup(path) ?? "application/octet-stream";
}

/** A file under the host's `uploadRoot`. */
export async function readUpload(
  progress: Progress,
  call: CallContext,
  path: string,
): Promise<FilePayload> {
  const buffer = await progress.race(call.host.ask({ for: "upload", path }));
  return { name: path.split(/[/\\]/).at(-1) ?? path, mimeType: mimeTypeOf(path), buffer };
}

export function resolveFiles(
  progress: Progress,
  call: CallContext,
  files: (string | FilePayload)[],
): Promise<FilePayload[]> {
  return Promise.all(
    files.map(async (file) =>
      typeof file === "string"
        ? readUpload(progress, call, file)
        : { ...file, mimeType: file.mimeType || mimeTypeOf(file.name) },
    ),
  );
}
