import { constants } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { quoted, safeName } from "../../contract/file-rules.ts";
import { limits } from "../../contract/limits.ts";
import { messages } from "../../contract/messages.ts";
import type { HostRequest } from "../../protocol/wire.ts";
import { errnoOf, inputError } from "../errors.ts";
import { ignore } from "../waits.ts";
import { checkCaps, pathError } from "./artifacts.ts";
import { writeAtomically } from "./atomic-write.ts";
import { decodedBytes } from "./base64.ts";
import { locate } from "./safe-path.ts";

async function readUpload(root: string | undefined, path: string): Promise<string> {
  if (root === undefined) throw inputError("upload_disabled");
  const refusal = (reason: string): Error =>
    inputError("upload_path", { path: quoted(path), reason });
  const place = await locate(root, path);
  if (typeof place === "string") throw refusal(messages[place]);
  if (!place.stats) throw refusal(messages.path_missing);
  if (place.stats.size > limits.fileBytes) {
    throw inputError("upload_limit", { path: quoted(path), limit: limits.fileBytes });
  }
  try {
    const flag = constants.O_RDONLY | constants.O_NOFOLLOW;
    return await readFile(place.absolute, { encoding: "base64", flag });
  } catch (error) {
    throw refusal(`cannot be read (${errnoOf(error)})`);
  }
}

async function saveDownload(root: string, name: string, base64: string): Promise<string> {
  const { stem, extension } = safeName(name);
  const folder = await locate(root, "downloads");
  if (folder === "path_symlink") throw pathError("downloads", folder);
  for (let copy = 1; ; copy++) {
    const path = `downloads/${stem}${copy > 1 ? `-${copy}` : ""}${extension}`;
    const place = await locate(root, path);
    if (place === "path_invalid") throw pathError(path, place);
    if (typeof place === "string" || place.stats) continue;
    let reserved = false;
    try {
      await mkdir(dirname(place.absolute), { recursive: true });
      // Reserves the name against another facade that shares the folder.
      await writeFile(place.absolute, "", { flag: "wx" });
      reserved = true;
      await writeAtomically(place.absolute, Buffer.from(base64, "base64"));
      return place.absolute;
    } catch (error) {
      if (reserved) await rm(place.absolute, { force: true }).catch(ignore);
      else if (errnoOf(error) === "EEXIST") continue;
      throw inputError("artifact_write", { path: quoted(path), reason: errnoOf(error) });
    }
  }
}

/** Answers the asks of one call. Each download's absolute path is added to `files`. */
export function createAnswerer(
  roots: { artifacts: string; uploads: string | undefined },
  files: string[],
): (ask: HostRequest) => Promise<string> {
  const sizes: number[] = [];
  return async (ask) => {
    if (ask.for === "upload") return await readUpload(roots.uploads, ask.path);
    const size = decodedBytes(ask.base64);
    checkCaps([...sizes, size]);
    sizes.push(size);
    const path = await saveDownload(roots.artifacts, ask.name, ask.base64);
    files.push(path);
    return path;
  };
}
