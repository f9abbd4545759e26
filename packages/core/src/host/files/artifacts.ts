import { createReadStream } from "node:fs";
import { sep } from "node:path";
import {
  artifactProblem,
  capsProblem,
  quoted,
  type FileProblem,
} from "../../contract/file-rules.ts";
import type { Artifact } from "../../protocol/wire.ts";
import { errnoOf, inputError, StagehandFacadeInputError } from "../errors.ts";
import { PRIVATE, writeAtomically } from "./atomic-write.ts";
import { decodedBytes } from "./base64.ts";
import { DownloadFolder } from "./downloads.ts";
import { locate, pathError } from "./safe-path.ts";

function refuse(problem: FileProblem | undefined): void {
  if (problem) throw new StagehandFacadeInputError(problem.code, problem.message);
}

/** The folder that run code writes to. */
export class ArtifactFolder {
  readonly root: string;
  readonly downloads: DownloadFolder;
  readonly #written = new Set<string>();

  constructor(root: string, maxDownloadBytes: number, downloadsPath?: string) {
    this.root = root;
    this.downloads = new DownloadFolder(root, maxDownloadBytes, downloadsPath);
  }

  /** Checks every file, then writes them. Each one's absolute path is added to `files`. */
  async write(artifacts: Artifact[], files: string[]): Promise<void> {
    refuse(capsProblem(artifacts.map(({ base64 }) => decodedBytes(base64))));
    const plan = new Map<string, Artifact>();
    for (const artifact of artifacts) plan.set(await this.#place(artifact), artifact);
    for (const [absolute, { path }] of plan) {
      if (plan.keys().some((other) => other.startsWith(absolute + sep))) {
        throw pathError(path, "path_not_file");
      }
    }

    for (const [absolute, { path, format, base64, copyOf }] of plan) {
      try {
        // The only JSON that run code saves is a login.
        const mode = format === "json" ? PRIVATE : undefined;
        const data = copyOf ? createReadStream(copyOf) : Buffer.from(base64, "base64");
        await writeAtomically(absolute, data, { mode });
      } catch (error) {
        throw inputError("artifact_write", { path: quoted(path), reason: errnoOf(error) });
      }
      this.#written.add(absolute);
      files.push(absolute);
    }
  }

  async #place({ path, format, base64, copyOf }: Artifact): Promise<string> {
    if (copyOf !== undefined && (format !== "any" || !this.downloads.has(copyOf)))
      throw inputError("malformed_reply", { reason: "bad artifacts" });
    const place = await locate(this.root, path);
    if (typeof place === "string") throw pathError(path, place);
    const head = Buffer.from(base64.slice(0, 16), "base64").toString("hex");
    const taken = place.stats !== undefined && !this.#written.has(place.absolute);
    refuse(artifactProblem({ path, format, head, parts: place.parts, taken }));
    return place.absolute;
  }
}
