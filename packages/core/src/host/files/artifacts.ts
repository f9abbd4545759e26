import { sep } from "node:path";
import {
  artifactProblem,
  capsProblem,
  quoted,
  type FileProblem,
} from "../../contract/file-rules.ts";
import { messages } from "../../contract/messages.ts";
import type { Artifact } from "../../protocol/wire.ts";
import { errnoOf, inputError, StagehandFacadeInputError } from "../errors.ts";
import { PRIVATE, writeAtomically } from "./atomic-write.ts";
import { decodedBytes } from "./base64.ts";
import { locate, type PathProblem } from "./safe-path.ts";

export function pathError(path: string, problem: PathProblem): Error {
  return inputError("artifact_path", { path: quoted(path), reason: messages[problem] });
}

function refuse(problem: FileProblem | undefined): void {
  if (problem) throw new StagehandFacadeInputError(problem.code, problem.message);
}

/** `sizes` are those of all the files of one call. */
export function checkCaps(sizes: number[]): void {
  refuse(capsProblem(sizes));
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
      this.#written.add(absolute);
      files.push(absolute);
    }
  }

  async #place({ path, format, base64 }: Artifact): Promise<string> {
    const place = await locate(this.root, path);
    if (typeof place === "string") throw pathError(path, place);
    const head = Buffer.from(base64.slice(0, 16), "base64").toString("hex");
    const taken = place.stats !== undefined && !this.#written.has(place.absolute);
    refuse(artifactProblem({ path, format, head, parts: place.parts, taken }));
    return place.absolute;
  }
}
