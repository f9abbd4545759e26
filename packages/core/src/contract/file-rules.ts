/** What a host may write, and under which name. The file system itself is each host's business. */
import type { Artifact } from "../protocol/wire.ts";
import { limits } from "./limits.ts";
import { fill, messages } from "./messages.ts";

export interface FileProblem {
  code: "artifact_limit" | "artifact_path" | "artifact_format";
  message: string;
}

/** In code points. At four bytes each, a name stays within what file systems take. */
const STEM_LENGTH = 50;

/** `start` is matched against the first bytes, in hexadecimal. */
const FORMATS = {
  png: { extensions: [".png"], start: /^89504e470d0a1a0a/ },
  jpeg: { extensions: [".jpg", ".jpeg"], start: /^ffd8ff/ },
  webp: { extensions: [".webp"], start: /^52494646.{8}57454250/ },
  pdf: { extensions: [".pdf"], start: /^255044462d/ },
  json: { extensions: [".json"], start: /^[57]b/ },
};

function problem(code: FileProblem["code"], values: Record<string, string | number>): FileProblem {
  return { code, message: fill(messages[code], values) };
}

/** A path as a message shows it. */
export function quoted(path: string): string {
  return JSON.stringify(path.length > 200 ? `${path.slice(0, 200)}…` : path);
}

/** A page chooses a download's name, so it may hold a path, control characters or a Windows device. */
export function safeName(name: string): { stem: string; extension: string } {
  const clean = (name.toWellFormed().split(/[/\\]/).at(-1) ?? "")
    .replaceAll(/[\p{Cc}\p{Cf}"*:<>?|]/gu, "_")
    .replaceAll(/^[\s.]+|[\s.]+$/g, "")
    .replace(/^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/i, "_");
  const extension = /\.\w{1,16}$/.exec(clean)?.[0] ?? "";
  const stem = Array.from(clean.slice(0, clean.length - extension.length)).slice(0, STEM_LENGTH);
  return { stem: stem.join("") || "download", extension };
}

/** `sizes` are those of all the files of one call. */
export function capsProblem(sizes: number[]): FileProblem | undefined {
  const caps = [
    ["the number of files", sizes.length, limits.files],
    ["a file's size in bytes", sizes.reduce((a, b) => Math.max(a, b), 0), limits.fileBytes],
    ["the files' total size in bytes", sizes.reduce((a, b) => a + b, 0), limits.allFilesBytes],
  ] as const;
  const [what, , limit = 0] = caps.find(([, amount, most]) => amount > most) ?? [];
  return what && problem("artifact_limit", { what, limit });
}

export interface PlannedFile extends Pick<Artifact, "path" | "format"> {
  /** The first twelve bytes, in hexadecimal. */
  head: string;
  /** The names below the artifact folder. */
  parts: string[];
  /** A file is there already, and this session did not write it. */
  taken: boolean;
}

export function artifactProblem(file: PlannedFile): FileProblem | undefined {
  const { format, head, parts, taken } = file;
  const path = quoted(file.path);
  const extension = /(?<=.)\.[^.]*$/.exec(parts.at(-1) ?? "")?.[0].toLowerCase();
  if (format !== "any") {
    const { extensions, start } = FORMATS[format];
    const isNamedWell = extension ? extensions.includes(extension) : format !== "json";
    if (!isNamedWell || !start.test(head))
      return problem("artifact_format", { path, format, extensions: extensions.join(" or ") });
  }
  // The root may be a project's own folder, where only an extension marks a file as a picture.
  const mayBeAnything = format === "any" || !extension;
  if (mayBeAnything && parts.some((name) => name.startsWith(".")))
    return problem("artifact_path", { path, reason: messages.path_hidden });
  if (taken && (mayBeAnything || format === "json"))
    return problem("artifact_path", { path, reason: messages.path_taken });
  return undefined;
}
