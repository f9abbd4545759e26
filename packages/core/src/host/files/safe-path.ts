import type { Stats } from "node:fs";
import { lstat } from "node:fs/promises";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { quoted } from "../../contract/file-rules.ts";
import { messages } from "../../contract/messages.ts";
import { errnoOf, inputError } from "../errors.ts";

type PathProblem =
  `path_${"invalid" | "outside" | "symlink" | "not_file" | "missing" | "hidden" | "taken"}`;

export interface SafePath {
  absolute: string;
  /** The names below the root. */
  parts: string[];
  /** Absent if there is no such file yet. */
  stats: Stats | undefined;
}

const NAME_BYTES = 255;

export function pathError(path: string, problem: PathProblem): Error {
  return inputError("artifact_path", { path: quoted(path), reason: messages[problem] });
}

function isUsable(name: string): boolean {
  if (Buffer.byteLength(name) > NAME_BYTES || /\p{Cc}/u.test(name)) return false;
  // On Windows a colon names a stream of another file.
  return process.platform !== "win32" || !name.includes(":");
}

/** Finds a plain file, or room for one, under `root`. The root alone may be a symbolic link. */
export async function locate(root: string, path: string): Promise<SafePath | PathProblem> {
  const absolute = resolve(root, path);
  const inside = relative(root, absolute);
  const parts = inside.split(sep);
  if (parts[0] === ".." || isAbsolute(inside)) return "path_outside";
  if (inside === "" || path.endsWith("/") || !parts.every(isUsable)) return "path_invalid";

  let stats: Stats | undefined;
  for (let depth = 1; depth <= parts.length; depth++) {
    try {
      stats = await lstat(join(root, ...parts.slice(0, depth)));
    } catch (error) {
      return errnoOf(error) === "ENOENT" ? { absolute, parts, stats: undefined } : "path_invalid";
    }
    if (stats.isSymbolicLink()) return "path_symlink";
  }
  return stats?.isFile() ? { absolute, parts, stats } : "path_not_file";
}
