import { constants } from "node:fs";
import { mkdir, open, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, isAbsolute, resolve } from "node:path";
import { LRUCache } from "lru-cache";
import { quoted, safeName } from "../../contract/file-rules.ts";
import { limits } from "../../contract/limits.ts";
import { fill, messages } from "../../contract/messages.ts";
import type { HostRequest } from "../../protocol/wire.ts";
import { errnoOf, inputError, StagehandFacadeInputError } from "../errors.ts";
import { ignore } from "../waits.ts";
import { locate, pathError } from "./safe-path.ts";

type Part = Omit<Extract<HostRequest, { for: "downloadPart" }>, "for">;

/** Where downloads are saved. One grows in a hidden draft, and gets its name when it is whole. */
export class DownloadFolder {
  readonly #root: string;
  /** The folder under the root, with its slash. */
  readonly #prefix: string;
  readonly #maxBytes: number;
  /** The absolute path of each draft, by its download's ID. */
  readonly #drafts = new Map<string, string>();
  /** The absolute path of each whole download, by its ID. */
  readonly #finished = new LRUCache<string, string>({ max: 2 * limits.files });

  /** The folder is `ownPath`, or else `downloads/` under `artifactRoot`. */
  constructor(artifactRoot: string, maxBytes: number, ownPath?: string) {
    this.#root = ownPath ? resolve(ownPath) : artifactRoot;
    this.#prefix = ownPath ? "" : "downloads/";
    this.#maxBytes = maxBytes;
  }

  /** Whether this is where a download was saved. */
  has(path: string): boolean {
    return [...this.#finished.values()].includes(path);
  }

  /** Gives the absolute path after the last part, and nothing before. */
  async savePart(part: Part): Promise<string> {
    const path = this.#finished.get(part.id) ?? (await this.#write(part));
    if (path) this.#finished.set(part.id, path);
    return path;
  }

  /** Gives a download in base64. It is named by its whole path, as `downloads/NAME`, or as `NAME`. */
  async read(path: string): Promise<string> {
    const refusal = (reason: string): Error =>
      inputError("file_unreadable", { path: quoted(path), reason });
    const named = isAbsolute(path) ? path : this.#prefix + path.replace(/^downloads\//, "");
    const place = await locate(this.#root, named);
    if (typeof place === "string")
      throw refusal(messages[place === "path_outside" ? "path_not_download" : place]);
    if (!place.parts.join("/").startsWith(this.#prefix)) throw refusal(messages.path_not_download);
    if (place.parts.some((name) => name.startsWith("."))) throw refusal(messages.path_hidden);
    if (!place.stats) throw refusal(messages.path_not_download);
    if (place.stats.size > limits.fileBytes)
      throw refusal(fill(messages.path_too_large, { limit: limits.fileBytes }));
    const flag = constants.O_RDONLY | constants.O_NOFOLLOW;
    return await readFile(place.absolute, { encoding: "base64", flag }).catch((error: unknown) => {
      throw refusal(`cannot be opened (${errnoOf(error)})`);
    });
  }

  /** Removes the drafts of downloads that never ended. */
  async close(): Promise<void> {
    await Promise.all([...this.#drafts.keys()].map((id) => this.#removeDraft(id)));
  }

  async #write({ id, name, offset, base64, last }: Part): Promise<string> {
    const { stem, extension } = safeName(name);
    const bytes = Buffer.from(base64, "base64");
    try {
      if (offset + bytes.length > this.#maxBytes)
        throw inputError("artifact_limit", { what: "a download's size", limit: this.#maxBytes });
      const draft = await locate(this.#root, `${this.#prefix}.${id}.part`);
      if (typeof draft === "string") throw pathError("downloads", draft);
      if (offset > (draft.stats?.size ?? 0)) throw new Error("an earlier part of it is gone");
      this.#drafts.set(id, draft.absolute);
      await writeAt(draft.absolute, offset, bytes);
      if (!last) return "";
      const path = await this.#name(draft.absolute, stem, extension);
      this.#drafts.delete(id);
      return path;
    } catch (error) {
      await this.#removeDraft(id);
      if (error instanceof StagehandFacadeInputError) throw error;
      const path = quoted(`${this.#prefix}${stem}${extension}`);
      throw inputError("artifact_write", { path, reason: errnoOf(error) });
    }
  }

  async #name(draft: string, stem: string, extension: string): Promise<string> {
    for (let copy = 1; ; copy++) {
      const path = `${this.#prefix}${stem}${copy > 1 ? `-${copy}` : ""}${extension}`;
      const place = await locate(this.#root, path);
      if (place === "path_invalid") throw pathError(path, place);
      if (typeof place === "string" || place.stats) continue;
      try {
        // Reserves the name against another facade that shares the folder.
        await writeFile(place.absolute, "", { flag: "wx" });
      } catch (error) {
        if (errnoOf(error) === "EEXIST") continue;
        throw error;
      }
      await rename(draft, place.absolute).catch(async (error: unknown) => {
        await rm(place.absolute, { force: true }).catch(ignore);
        throw error;
      });
      return place.absolute;
    }
  }

  async #removeDraft(id: string): Promise<void> {
    const draft = this.#drafts.get(id);
    this.#drafts.delete(id);
    if (draft) await rm(draft, { force: true }).catch(ignore);
  }
}

/** Whatever the file had from `offset` on is replaced. */
async function writeAt(path: string, offset: number, bytes: Buffer): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const { O_CREAT, O_NOFOLLOW, O_WRONLY } = constants;
  const file = await open(path, O_WRONLY | O_CREAT | O_NOFOLLOW);
  try {
    await file.truncate(offset);
    // One write may take only some of the bytes, as when the disk fills up.
    for (let done = 0; done < bytes.length;)
      done += (await file.write(bytes, done, bytes.length - done, offset + done)).bytesWritten;
  } finally {
    await file.close();
  }
}
