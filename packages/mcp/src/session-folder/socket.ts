/**
 * A session's sockets are numbered, and the highest is the one in use. A dead one is never replaced
 * under its own name, since two processes that both did so would each remove the other's.
 */
import type { Server, Socket } from "node:net";
import { fs, net, path } from "../common/node.ts";
import { namesIn } from "./place.ts";

const RECORD_DAYS = 30;

function numbers(folder: string): number[] {
  return namesIn(folder).flatMap((name) => (/^\d+\.sock$/.test(name) ? parseInt(name) : []));
}

function highest(folder: string): number {
  return Math.max(0, ...numbers(folder));
}

/** A socket's path may have only about 100 bytes, so it is named from inside its folder. */
function inside<Value>(folder: string, act: () => Value): Value {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return act();
  } finally {
    process.chdir(before);
  }
}

/** Gives `undefined` if no process listens. */
export async function connect(
  folder: string,
  number = highest(folder),
): Promise<Socket | undefined> {
  if (number === 0) return undefined;
  try {
    const socket = inside(folder, () => net.connect(`${number}.sock`));
    return await new Promise((resolve, reject) => {
      socket.on("connect", () => resolve(socket)).on("error", reject);
    });
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (/^(ENOENT|ECONNREFUSED|ECONNRESET|ENOTSOCK)$/.test(code)) return undefined;
    throw error;
  }
}

/** Makes `server` the session's. Gives false if another process is, or has just become, that. */
export async function claim(folder: string, server: Server): Promise<boolean> {
  const last = highest(folder);
  const living = await connect(folder, last);
  if (living) return (living.destroy(), false);

  // It gets its number only once it listens, or another process could take it for dead.
  const [pending, mine] = [`${process.pid}.new`, path.join(folder, `${last + 1}.sock`)];
  fs.rmSync(path.join(folder, pending), { force: true });
  await new Promise<void>((resolve, reject) => {
    inside(folder, () => server.once("error", reject).listen(pending, resolve));
  });
  try {
    fs.linkSync(path.join(folder, pending), mine);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  } finally {
    fs.rmSync(path.join(folder, pending), { force: true });
  }
  if (highest(folder) !== last + 1) return false;
  for (const number of numbers(folder).filter((each) => each <= last))
    fs.rmSync(path.join(folder, `${number}.sock`), { force: true });
  return true;
}

/** Sessions that were never closed would otherwise leave their folders for good. */
export async function forgetOldSessions(own: string): Promise<void> {
  const home = path.dirname(own);
  for (const folder of namesIn(home).map((name) => path.join(home, name))) {
    const changed = fs.statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changed < RECORD_DAYS * 86_400_000) continue;
    if (!(await connect(folder))?.destroy()) fs.rmSync(folder, { recursive: true, force: true });
  }
}
