import type { FilePayload } from "../../protocol/page-api.ts";
import type { Call } from "../call.ts";
import type { Progress } from "../kernel/progress.ts";
import { lookup } from "mrmime";

function mimeTypeOf(path: string): string {
  return lookup(path) ?? "application/octet-stream";
}

/** A file under the host's `uploadRoot`. */
export async function readUpload(
  progress: Progress,
  call: Call,
  path: string,
): Promise<FilePayload> {
  const buffer = await progress.race(call.host.ask({ for: "upload", path }));
  return { name: path.split(/[/\\]/).at(-1) ?? path, mimeType: mimeTypeOf(path), buffer };
}

export function resolveFiles(
  progress: Progress,
  call: Call,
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
