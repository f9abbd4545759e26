import { readFile, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";

/** A longer file is a program, and no script that starts one. */
const SCRIPT_BYTES = 20_000;

/**
 * The folder that a Snap's browser shares with us, if `program` starts one. Its `/tmp` is its own,
 * so there we could neither find the lock that names its process nor remove its profile.
 */
export async function snapFolderOf(program: string): Promise<string | undefined> {
  const real = await realpath(program);
  // `/snap/bin/NAME` is a link to `snap` itself, and Ubuntu's `chromium-browser` a script that runs it.
  const starts =
    basename(real) === "snap"
      ? `/snap/bin/${basename(program)}`
      : (await stat(real)).size < SCRIPT_BYTES && (await readFile(real, "utf8"));
  const name = /\/snap\/bin\/([\w-]+)/.exec(starts || "")?.[1];
  return name && join(homedir(), "snap", name, "common");
}
