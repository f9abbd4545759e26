/**
 * The servers through which a browser can be driven, such as a live view. Every request tells the
 * worker of them. Each is also an empty file named `PID_PORT_HOST` in a folder of this user's, so
 * that the facades of other processes, Python's too, keep their browsers away as well.
 */
import { lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname, networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { parseDomain } from "../../contract/domains.ts";
import type { ServerAddress } from "../../protocol/wire.ts";
import { errnoOf } from "../errors.ts";
import { ignore } from "../waits.ts";

const user = process.getuid?.();
/** Not `TMPDIR` where there is a choice, since processes differ in it. */
const FOLDER = join(user === undefined ? tmpdir() : "/tmp", `.stagehand-servers-${user ?? "user"}`);
const ENTRY = /^(\d+)_(\d+)_(.+)$/;

/** One list for each registration. It holds even where the folder cannot be written. */
const registered = new Set<string[]>();

function isOwnFolder(): boolean {
  const found = lstatSync(FOLDER, { throwIfNoEntry: false });
  return !!found?.isDirectory() && (user === undefined || found.uid === user);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errnoOf(error) !== "ESRCH";
  }
}

function remove(entry: string): void {
  try {
    rmSync(join(FOLDER, entry), { force: true });
  } catch (error) {
    ignore(error);
  }
}

function entriesOnDisk(): string[] {
  try {
    return (isOwnFolder() ? readdirSync(FOLDER) : []).filter((entry) => {
      const pid = Number(ENTRY.exec(entry)?.[1]);
      if (pid && !isRunning(pid)) return remove(entry);
      return pid;
    });
  } catch (error) {
    ignore(error);
    return [];
  }
}

function ownNames(): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((list = []) => list);
  return [hostname(), ...addresses.map(({ address }) => address)];
}

/**
 * Keeps the pages and code of every facade on this machine from a server, whatever their options
 * allow. Call it for a server through which a browser can be driven. Gives a function that lifts
 * the ban.
 *
 * @param names Other names that lead to the same port.
 * @example
 * const lift = keepBrowsersFrom(server.address() as AddressInfo);
 * server.on("close", lift);
 */
export function keepBrowsersFrom(
  { address, port }: { address: string; port: number },
  names: readonly string[] = [],
): () => void {
  const everywhere = address === "0.0.0.0" || address === "::";
  const entries = [address, ...names, ...(everywhere ? ownNames() : [])]
    .flatMap((name) => parseDomain(name)?.host || [])
    .map((host) => `${process.pid}_${port}_${encodeURIComponent(host)}`);
  registered.add(entries);
  try {
    mkdirSync(FOLDER, { recursive: true, mode: 0o700 });
    if (!isOwnFolder()) throw new Error(`${FOLDER} belongs to another user`);
    for (const entry of entries) writeFileSync(join(FOLDER, entry), "");
  } catch (error) {
    ignore(error);
  }
  return () => {
    if (registered.delete(entries)) entries.forEach(remove);
  };
}

export function ownServers(): ServerAddress[] {
  return [...new Set([...[...registered].flat(), ...entriesOnDisk()])].toSorted().map((entry) => {
    const [, , port = "", host = ""] = ENTRY.exec(entry) ?? [];
    return { host: decodeURIComponent(host), port };
  });
}
