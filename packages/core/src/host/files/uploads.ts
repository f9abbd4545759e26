import { constants } from "node:fs";
import { open, realpath } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { join, resolve, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { quoted } from "../../contract/file-rules.ts";
import { defaults, limits } from "../../contract/limits.ts";
import { messages } from "../../contract/messages.ts";
import { errnoOf, inputError, isFacadeError } from "../errors.ts";
import { localOf, type FacadeOptions } from "../options/options.ts";
import { locate } from "./safe-path.ts";

/** The logins and the endpoint of each local browser that was given no profile. */
const TEMPORARY_PROFILES = ["Default", "Local State", "DevToolsActivePort"].flatMap((name) =>
  [tmpdir(), join(homedir(), "snap/{key}/common")].map((parent) =>
    join(parent, "stagehand-facade-{key}", name),
  ),
);

/** The paths that hold a facade's logins and secrets. `{key}` in one stands for any name. */
export function privatePathsOf(options: FacadeOptions): string[] {
  const { storageState, trace, privatePaths = [] } = options;
  const paths = [storageState, trace, localOf(options)?.userDataDir, ...privatePaths];
  return paths.filter((path) => typeof path === "string").map((path) => resolve(path));
}

/** `file` is a real path. Links in `hidden` are followed as far as it names one place. */
async function isWithin(file: string, hidden: string): Promise<boolean> {
  const parts = hidden.split(sep);
  const fixed = parts.splice(
    0,
    [...parts, "{key}"].findIndex((part) => part.includes("{key}")),
  );
  const start = await realpath(fixed.join(sep) + (parts.length > 0 ? sep : "")).catch(() => "");
  const pieces = join(start, ...parts).split("{key}");
  const pattern = pieces.map((piece) => piece.replaceAll(/\W/g, "\\$&")).join("[^/\\\\]+");
  return start !== "" && new RegExp(`^${pattern}(?:[/\\\\]|$)`).test(file);
}

/** The folder whose files a page may be given. */
export class UploadFolder {
  readonly #root: string | undefined;
  readonly #maxBytes: number;
  readonly #hidden: Set<string>;
  /** The size and time of each file that is half read, by its path. */
  readonly #versions = new Map<string, string>();

  constructor(root: string | undefined, options: FacadeOptions) {
    this.#root = root && resolve(root);
    this.#maxBytes = options.maxDownloadBytes ?? defaults.maxDownloadBytes;
    this.#hidden = new Set([...privatePathsOf(options), ...TEMPORARY_PROFILES]);
  }

  hide(path: string): void {
    this.#hidden.add(resolve(path));
  }

  /** The part of a file that starts at `offset`, in base64. */
  async read(path: string, offset: number): Promise<string> {
    if (!this.#root) throw inputError("upload_disabled");
    const refusal = (reason: string): Error =>
      inputError("upload_path", { path: quoted(path), reason });
    const place = await locate(this.#root, path);
    if (typeof place === "string") throw refusal(messages[place]);
    const { absolute, parts, stats } = place;
    if (parts.some((name) => name.startsWith("."))) throw refusal(messages.path_hidden);
    if (!stats) throw refusal(messages.path_missing);
    if (stats.size > this.#maxBytes)
      throw inputError("upload_limit", { path: quoted(path), limit: this.#maxBytes });
    const version = `${stats.size} ${stats.mtimeMs}`;
    if (offset > 0 && this.#versions.get(absolute) !== version)
      throw refusal(messages.path_changed);
    if (stats.size >= limits.uploadPartBytes) this.#versions.set(absolute, version);
    try {
      const real = await realpath(absolute);
      for (const hidden of this.#hidden)
        if (await isWithin(real, hidden)) throw refusal(messages.path_private);
      const file = await open(absolute, constants.O_RDONLY | constants.O_NOFOLLOW);
      const end = offset + limits.uploadPartBytes - 1;
      return (await buffer(file.createReadStream({ start: offset, end }))).toString("base64");
    } catch (error) {
      throw isFacadeError(error) ? error : refusal(`cannot be read (${errnoOf(error)})`);
    }
  }
}
