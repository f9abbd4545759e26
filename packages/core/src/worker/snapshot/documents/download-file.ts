import { quoted } from "../../../contract/file-rules.ts";
import { fill, messages } from "../../../contract/messages.ts";
import type { FileName } from "../../../protocol/documents.ts";
import type { CallContext } from "../../browser/call-context.ts";
import { Downloads } from "../../features/downloads/downloads.ts";
import { inputError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";

/** The downloads have no folders, so whatever follows one's name is a path inside it. */
const INSIDE = /^(downloads\/[^/]+|.*?\.zip)\/(.+)$/is;

/** `reason` completes "the file ...". */
export function unreadable(path: string, reason: string): Error {
  return inputError(
    "file_unreadable",
    fill(messages.file_unreadable, { path: quoted(path), reason }),
  );
}

/** Gets the download that `path` names, or that holds what it names, from the host. */
export async function fetchDownload(
  progress: Progress,
  { host, browser }: CallContext,
  path: string,
): Promise<{ base64: string; file: FileName }> {
  const [, outer = path, entry] = INSIDE.exec(path) ?? [];
  const base64 = await progress.race(host.ask({ for: "file", path: outer }));
  const name = outer.split(/[/\\]/).at(-1) ?? "";
  return { base64, file: { name, entry, charset: browser.feature(Downloads).charsets.of(name) } };
}
