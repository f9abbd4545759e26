import { randomUUID } from "node:crypto";
import { openAsBlob } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { basename, isAbsolute, join, relative, resolve, sep } from "node:path";
import { lookup } from "mrmime";
import { quoted, safeName } from "../../contract/file-rules.ts";
import { defaults } from "../../contract/limits.ts";
import type { IncomingFile, ResultFile } from "../call/results.ts";
import { abortError, errnoOf, inputError, isFacadeError } from "../errors.ts";
import { localOf, type FacadeOptions } from "../options/options.ts";
import { ignore } from "../waits.ts";
import { PRIVATE, writeAtomically } from "./atomic-write.ts";
import { locate } from "./safe-path.ts";

function mediaTypeOf(name: string): string {
  return lookup(name) ?? "application/octet-stream";
}

/** The name as it was given, unless no file may have it. */
function usableName(name: string): string {
  if (/^[^./\\\p{Cc}:][^/\\\p{Cc}:]*$/u.test(name) && Buffer.byteLength(name) <= 255) return name;
  const { stem, extension } = safeName(name);
  return stem + extension;
}

/** One owner's files by name: those that the app added, and those that its calls wrote. */
export class FileShelf {
  readonly root: string;
  /** Hidden, so that no other owner can upload from it. */
  readonly addedFolder: string;
  readonly #downloads: string;
  readonly #maxBytes: number;
  readonly #lasting: boolean;
  readonly #paths = new Map<string, string>();
  readonly #names = new Map<string, string>();
  #adding: Promise<unknown> = Promise.resolve();

  /** With `owner`, a pool's key as a file name, the folders are that key's from one process to the next. */
  constructor(options: FacadeOptions, defaultRoot: string, owner?: string) {
    this.root = resolve(options.artifactRoot ?? defaultRoot);
    this.addedFolder = join(this.root, `.added-${owner ?? randomUUID()}`);
    this.#downloads = resolve(localOf(options)?.downloadsPath ?? join(this.root, "downloads"));
    this.#maxBytes = options.maxDownloadBytes ?? defaults.maxDownloadBytes;
    this.#lasting = owner !== undefined;
  }

  /** Names the files that a call wrote. */
  describe(paths: readonly string[]): Promise<ResultFile[]> {
    const files = [...new Set(paths)].map(async (path) => {
      const name = this.#nameOf(path);
      const size = (await stat(path).catch(ignore))?.size ?? 0;
      return { name, mediaType: mediaTypeOf(path), size };
    });
    return Promise.all(files);
  }

  /** Only whole paths of known files are replaced, since a page may well say what the root is called. */
  hidePaths(text: string): string {
    if (!text.includes(basename(this.root)) && !text.includes(basename(this.#downloads)))
      return text;
    const inJson = (path: string): string => JSON.stringify(path).slice(1, -1);
    return [...this.#names.keys()].reduce((rest, path) => {
      const shown = this.#shownPath(path);
      return rest.replaceAll(inJson(path), () => inJson(shown)).replaceAll(path, () => shown);
    }, text);
  }

  /** The absolute path of a file that a call wrote, by its name or as the model was shown it. */
  pathOf(name: string): string | undefined {
    return this.#paths.get(name) ?? this.#names.keys().find((it) => this.#shownPath(it) === name);
  }

  async isAdded(name: string): Promise<boolean> {
    return (await plainFile(this.addedFolder, name)) !== undefined;
  }

  /** One at a time, so that the limit holds for all of them together. */
  add(file: IncomingFile, signal?: AbortSignal): Promise<ResultFile> {
    const adding = this.#adding.then(() => this.#add(file, signal));
    this.#adding = adding.catch(ignore);
    return adding;
  }

  async get(name: string): Promise<File> {
    const path = await this.#find(String(name));
    if (!path) throw inputError("unknown_file", { name: quoted(String(name)) });
    return new File([await openAsBlob(path)], basename(path), { type: mediaTypeOf(path) });
  }

  /** Removes the files that were added. */
  async clear(): Promise<void> {
    await this.#adding;
    await rm(this.addedFolder, { recursive: true, force: true }).catch(ignore);
  }

  async #add(file: IncomingFile, signal: AbortSignal | undefined): Promise<ResultFile> {
    if (typeof file?.name !== "string" || typeof file.stream !== "function")
      throw inputError("file_refused", { name: "The file", reason: "it is no File with a name" });
    const name = usableName(file.name);
    const refusal = (reason: string): Error =>
      inputError("file_refused", { name: quoted(name), reason });
    const room = this.#maxBytes - (await this.#bytesBesides(name));
    const full = `the files that are added may have ${this.#maxBytes} bytes in all`;
    if ((file.size ?? 0) > room) throw refusal(full);
    let size = 0;
    async function* counted(): AsyncGenerator<Uint8Array> {
      for await (const piece of file.stream()) {
        signal?.throwIfAborted();
        if ((size += piece.length) > room) throw refusal(full);
        yield piece;
      }
    }
    try {
      await writeAtomically(join(this.addedFolder, name), counted(), { mode: PRIVATE });
    } catch (error) {
      if (signal?.aborted) throw abortError(signal);
      throw isFacadeError(error) ? error : refusal(errnoOf(error));
    }
    return { name, mediaType: mediaTypeOf(name), size };
  }

  async #bytesBesides(name: string): Promise<number> {
    const names = (await readdir(this.addedFolder).catch(ignore)) ?? [];
    const others = names.filter((other) => other !== name && !other.startsWith("."));
    const sizes = await Promise.all(others.map((other) => stat(join(this.addedFolder, other))));
    return sizes.reduce((sum, { size }) => sum + size, 0);
  }

  async #find(name: string): Promise<string | undefined> {
    const written = this.pathOf(name);
    if (written) return await plainFile(resolve(written, ".."), basename(written));
    const download = this.#lasting && (await plainFile(this.#downloads, name));
    return download || (await plainFile(this.addedFolder, name));
  }

  #shownPath(path: string): string {
    const download = relative(this.#downloads, path);
    const isDownload = !download.startsWith("..") && !isAbsolute(download);
    return (isDownload ? join("downloads", download) : relative(this.root, path)).replaceAll(
      sep,
      "/",
    );
  }

  /** A download goes by its bare name, unless another file has that. */
  #nameOf(path: string): string {
    let name = this.#names.get(path);
    if (name !== undefined) return name;
    const shown = this.#shownPath(path);
    name = shown.replace(/^downloads\/(?=[^/]+$)/, "");
    if (this.#paths.has(name)) name = name === shown ? `./${shown}` : shown;
    this.#names.set(path, name);
    this.#paths.set(name, path);
    return name;
  }
}

/** The path of a file that lies directly in `folder`, and is neither hidden nor a link. */
async function plainFile(folder: string, name: string): Promise<string | undefined> {
  if (name !== basename(name) || name.startsWith(".")) return undefined;
  const place = await locate(folder, name);
  return typeof place === "object" && place.stats ? place.absolute : undefined;
}
