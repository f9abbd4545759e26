import type { CallResult } from "./results.ts";

/** The failures that quote the host's options or its system, and nothing from a page or a model. */
const OF_THE_HOST = new Set<CallResult["code"]>([
  "launch_failed",
  "storage_state",
  "batch_failed",
  "cleanup_failed",
  "session_lost",
  "invalid_option",
]);

const WORD = String.raw`[^\s\\/"',;]+`;
const SLASH = String.raw`(?:\\{1,2}|/)`;
/** A folder's name may have a few spaces, as `Program Files (x86)` has, but no sentence ends in it. */
const FOLDER = `${WORD}(?:(?<![.:]) ${WORD}){0,3}${SLASH}`;
const START = String.raw`(?<![\w./\\\])-])(?:file://|[A-Za-z]:|\\{1,2})?`;
const FOLDERS = new RegExp(`${START}${SLASH}(?:${FOLDER})+`, "g");

/** Leaves only the last name of each absolute path in such a failure. */
export function hideFolders(text: string, code: CallResult["code"]): string {
  return OF_THE_HOST.has(code) ? text.replaceAll(FOLDERS, "") : text;
}
