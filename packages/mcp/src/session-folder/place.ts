/** Where a session keeps its socket, its record and its log. */
import type { Environment } from "../settings/read-flags.ts";
import { fs, path } from "../common/node.ts";
import { UsageError } from "../common/usage-error.ts";

export interface Place {
  /** Absent for a directory's own session. */
  name: string | undefined;
  folder: string;
}

/** Not a temporary folder, because a session's rules must outlast a reboot. */
function homeOf(env: Environment): string {
  if (process.platform === "win32")
    throw new Error("These commands need Unix sockets. On Windows, use WSL or the MCP server.");
  const user = env["HOME"] || process.getBuiltinModule("node:os").homedir();
  const state = env["XDG_STATE_HOME"] || path.join(user, ".local/state");
  return path.resolve(env["STAGEHAND_FACADE_HOME"] || `${state}/stagehand-facade`, "sessions");
}

/** FNV-1a. Loading `node:crypto` would cost every command more than all its other work. */
function hash(text: string): string {
  const mix = (sum: bigint, byte: number): bigint =>
    BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n);
  return Buffer.from(text).reduce(mix, 0xcbf29ce484222325n).toString(16);
}

export function placeOf(flag: string | undefined, env: Environment): Place {
  const name = flag ?? (env["STAGEHAND_FACADE_SESSION"]?.trim() || undefined);
  if (name !== undefined && !/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.@-]{0,63}$/u.test(name))
    throw new UsageError("A session's name is up to 64 letters, digits and . _ - @.");
  // A directory's path begins with a slash, which no name can.
  return { name, folder: path.join(homeOf(env), hash(name?.normalize() ?? process.cwd())) };
}

export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    if (/^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? "")) return [];
    throw error;
  }
}

export function allFolders(env: Environment): string[] {
  const home = homeOf(env);
  return namesIn(home).map((name) => path.join(home, name));
}

/** Whoever can open a socket drives its browser, and whoever can plant one reads our secrets. */
export function makePrivate(folder: string): void {
  const home = path.dirname(folder);
  try {
    fs.mkdirSync(home, { recursive: true, mode: 0o700 });
    const stats = fs.lstatSync(home);
    if (!stats.isDirectory() || stats.uid !== process.getuid?.())
      throw new Error("it is a link or another user's");
    if (stats.mode & 0o077) fs.chmodSync(home, 0o700);
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code ?? (cause as Error).message;
    throw new Error(
      `Sessions cannot be kept in ${home} (${reason}). Set STAGEHAND_FACADE_HOME to a folder of your own.`,
      { cause },
    );
  }
}
