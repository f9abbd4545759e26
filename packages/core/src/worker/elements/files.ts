import { lookup } from "mrmime";
import { quoted } from "../../contract/file-rules.ts";
import { limits } from "../../contract/limits.ts";
import { fill, messages } from "../../contract/messages.ts";
import type { FilePayload, HeldFile } from "../../protocol/page-api.ts";
import { decodedBytes, type CallContext } from "../browser/call-context.ts";
import type { World } from "../browser/model.ts";
import { inputError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { atPlace, retryOn, tryOp } from "./attempts.ts";
import type { Target } from "./target.ts";

const PART_BYTES = limits.uploadPartBytes;

/** A file on its way to a page. It is never whole in the worker. */
export interface Upload extends HeldFile {
  /** The base64 of the part that starts at `offset`. */
  partAt(offset: number): Promise<string> | string;
}

function mimeTypeOf(path: string): string {
  return lookup(path) ?? "application/octet-stream";
}

async function* partsOf(upload: Upload): AsyncGenerator<string> {
  for (let offset = 0; ; offset += PART_BYTES) {
    const part = await upload.partAt(offset);
    yield part;
    if (decodedBytes(part) < PART_BYTES) return;
  }
}

/** The first part is read at once, so that a bad path is refused before anything is clicked. */
async function fromHost(progress: Progress, call: CallContext, path: string): Promise<Upload> {
  const read = (offset: number): Promise<string> => call.host.ask({ for: "upload", path, offset });
  const first = await progress.untimed(read(0));
  return {
    id: crypto.randomUUID(),
    name: path.split(/[/\\]/).at(-1) ?? path,
    mimeType: mimeTypeOf(path),
    partAt: (offset) => (offset === 0 ? first : read(offset)),
  };
}

function fromCode({ name, mimeType, buffer }: FilePayload): Upload {
  return {
    id: crypto.randomUUID(),
    name,
    mimeType: mimeType || mimeTypeOf(name),
    partAt: (offset) => buffer.slice((offset / 3) * 4, ((offset + PART_BYTES) / 3) * 4),
  };
}

/** The whole of a file under the host's `uploadRoot`, for code that reads it. */
export async function readUpload(
  progress: Progress,
  call: CallContext,
  path: string,
): Promise<FilePayload> {
  const upload = await fromHost(progress, call, path);
  const join = async (): Promise<string> => {
    let buffer = "";
    for await (const part of partsOf(upload)) {
      if (decodedBytes((buffer += part)) <= limits.fileBytes) continue;
      const values = { path: quoted(path), limit: limits.fileBytes };
      throw inputError("upload_limit", fill(messages.upload_limit, values));
    }
    return buffer;
  };
  return { name: upload.name, mimeType: upload.mimeType, buffer: await progress.untimed(join()) };
}

export async function resolveFiles(
  progress: Progress,
  call: CallContext,
  files: (string | FilePayload)[],
): Promise<Upload[]> {
  const uploads: Upload[] = [];
  for (const file of files)
    uploads.push(typeof file === "string" ? await fromHost(progress, call, file) : fromCode(file));
  return uploads;
}

/** Repeats `attempt` as `retryOn` does, once the target's document holds the files. */
export function retryWithFiles<T>(
  progress: Progress,
  target: Target,
  uploads: Upload[],
  attempt: (files: HeldFile[], count: number) => Promise<T | undefined>,
): Promise<T> {
  const files = uploads.map(({ id, name, mimeType }) => ({ id, name, mimeType }));
  const holders = new WeakSet<World>();
  const send = async (world: World): Promise<void> => {
    if (holders.has(world)) return;
    progress.onStop(() => world.post("forgetFiles", files));
    for (const upload of uploads) {
      let index = 0;
      for await (const base64 of partsOf(upload))
        await world.call(progress, "holdFilePart", { id: upload.id, index: index++, base64 });
    }
    holders.add(world);
  };
  return retryOn(progress, target, async (count) => {
    await atPlace(progress, target, ({ world }) => progress.untimed(send(world)));
    return attempt(files, count);
  });
}

export async function setFiles(
  progress: Progress,
  target: Target,
  uploads: Upload[],
): Promise<void> {
  await retryWithFiles(progress, target, uploads, (files) =>
    tryOp(progress, target, "setFiles", { files }),
  );
}
