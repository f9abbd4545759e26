import { extname, sep } from "node:path";
import { limits } from "../../contract/limits.ts";
import { messages } from "../../contract/messages.ts";
import type { Artifact } from "../../protocol/wire.ts";
import { errnoOf, inputError } from "../errors.ts";
import { PRIVATE, writeAtomically } from "./atomic-write.ts";
import { decodedBytes } from "./base64.ts";
import { locate, quoted, type PathProblem } from "./safe-path.ts";

/** `start` is matched against the first bytes, in hexadecimal. */
const FORMATS = {
  png: { extensions: [".png"], start: /^89504e470d0a1a0a/ },
  jpeg: { extensions: [".jpg", ".jpeg"], start: /^ffd8ff/ },
  webp: { extensions: [".webp"], start: /^52494646.{8}57454250/ },
  pdf: { extensions: [".pdf"], start: /^255044462d/ },
  json: { extensions: [".json"], start: /^[57]b/ },
};

export function pathError(path: string, problem: PathProblem): Error {
  return inputError("artifact_path", { path: quoted(path), reason: messages[problem] });
}

/** `sizes` are those of all the files of one call. */
export function checkCaps(sizes: number[]): void {
  const over = (what: string, limit: number): Error =>
    inputError("artifact_limit", { what, limit });
  if (sizes.length > limits.files) throw over("the number of files", limits.files);
  if (sizes.some((size) => size > limits.fileBytes)) {
    throw over("a file's size in bytes", limits.fileBytes);
  }
  if (sizes.reduce((sum, size) => sum + size, 0) > limits.allFilesBytes) {
    throw over("the files' total size in bytes", limits.allFilesBytes);
  }
}

function checkFormat({ path, format, base64 }: Artifact): void {
  if (format === "any") return;
  const { extensions, start } = FORMATS[format];
  const head = Buffer.from(base64.slice(0, 16), "base64").toString("hex");
  if (extensions.includes(extname(path).toLowerCase()) && start.test(head)) return;
  throw inputError("artifact_format", {
    path: quoted(path),
    format,
    extensions: extensions.join(" or "),
  });
}

/** The folder that run code writes to. */
export class ArtifactFolder {
  readonly root: string;
  readonly #written = new Set<string>();

  constructor(root: string) {
    this.root = root;
  }

  /** Checks every file, then writes them. Each one's absolute path is added to `files`. */
  async write(artifacts: Artifact[], files: string[]): Promise<void> {
    checkCaps(artifacts.map(({ base64 }) => decodedBytes(base64)));
    const plan = new Map<string, Artifact>();
    for (const artifact of artifacts) plan.set(await this.#place(artifact), artifact);
    for (const [absolute, { path }] of plan) {
      if (plan.keys().some((other) => other.startsWith(absolute + sep))) {
        throw pathError(path, "path_not_file");
      }
    }

    for (const [absolute, { path, format, base64 }] of plan) {
      try {
        // The only JSON that run code saves is a login.
        const mode = format === "json" ? PRIVATE : undefined;
        await writeAtomically(absolute, Buffer.from(base64, "base64"), { mode });
      } catch (error) {
        throw inputError("artifact_write", { path: quoted(path), reason: errnoOf(error) });
      }
      if (!isPicture(format)) this.#written.add(absolute);
      files.push(absolute);
    }
  }

  async #place(artifact: Artifact): Promise<string> {
    const { path, format } = artifact;
    const place = await locate(this.root, path);
    if (typeof place === "string") throw pathError(path, place);
    checkFormat(artifact);
    // The root may be a project's own folder, and a page chooses what a download holds.
    if (format === "any" && place.parts.some((name) => name.startsWith("."))) {
      throw pathError(path, "path_hidden");
    }
    if (!isPicture(format) && place.stats && !this.#written.has(place.absolute)) {
      throw pathError(path, "path_taken");
    }
    return place.absolute;
  }
}

function isPicture(format: Artifact["format"]): boolean {
  return format !== "any" && format !== "json";
}
