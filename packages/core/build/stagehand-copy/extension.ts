import { existsSync } from "node:fs";
import { lstat, mkdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { messageOf } from "../../src/host/errors.ts";
import { writeAtomically } from "../../src/host/files/atomic-write.ts";

/** The build fills these in: Stagehand's zip as base64, and the start of its hash. */
declare const EXTENSION_ARCHIVE: string;
declare const EXTENSION_HASH: string;

const user = process.getuid?.();
/** One for all of a user's processes, so that a killed one leaves nothing more behind. */
const folder = join(tmpdir(), `stagehand-extension-${user ?? "user"}-${EXTENSION_HASH}`);

/** Where the copy of Stagehand believes that it is installed. */
export const packageRoot = pathToFileURL(`${folder}/`);

/** The extension can read every page, so nobody else may be able to write it. */
async function claimFolder(): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const found = await lstat(folder);
  const ours = user === undefined || (found.uid === user && (found.mode & 0o077) === 0);
  if (!found.isDirectory() || !ours) throw new Error("it is not this user's private folder");
}

/** Writes whichever of the extension's files are missing. */
export async function unpackExtension(): Promise<void> {
  try {
    await claimFolder();
    const archive = Buffer.from(EXTENSION_ARCHIVE, "base64");
    const files = Object.entries(unzipSync(archive))
      .filter(([name]) => !name.endsWith("/"))
      .map(([name, data]) => [`extension/${name}`, data] as const);
    for (const [name, data] of [...files, ["assets/stagehand-extension.zip", archive] as const]) {
      const path = join(folder, "dist", name);
      if (!existsSync(path)) await writeAtomically(path, data);
    }
  } catch (error) {
    throw new Error(
      `Stagehand's extension could not be unpacked into ${folder} (${messageOf(error)}). Set TMPDIR to a folder that this user can write`,
      { cause: error },
    );
  }
}
