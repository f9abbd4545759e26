/** The reader of zip files, which Office's formats are too. */
import {
  configure,
  Uint8ArrayReader,
  ZipReader,
  type FileEntry,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { limits } from "../../../contract/limits.ts";
import { joinBytes } from "../../../protocol/bytes.ts";
import type { FileContent } from "../../../protocol/documents.ts";
import { ENCRYPTED, refusal } from "./reading.ts";

const MAX_UNPACKED_BYTES = 256 * 1024 * 1024;
/** Of what is larger than any file may be. Real workbooks unpack to some 10 to 100 times their size. */
const MAX_RATIO = 200;

configure({ useWebWorkers: false });

export interface Archive {
  names: string[];
  list(): FileContent;
  /** Gives "" if there is no such entry. */
  text(name: string): Promise<string>;
  /** Must come before the archive goes to a library that unpacks whatever it finds. */
  checkSize(): Promise<void>;
}

async function entriesOf(bytes: Uint8Array): Promise<FileEntry[]> {
  const entries = await new ZipReader(new Uint8ArrayReader(bytes)).getEntries();
  return entries.filter((entry) => !entry.directory);
}

/** zip.js stops an entry that grows past the size that it states. */
async function unpack(entry: FileEntry, write: (chunk: Uint8Array) => void): Promise<void> {
  if (entry.encrypted) throw refusal(ENCRYPTED);
  await entry.getData(new WritableStream({ write }), { checkSignature: true });
}

async function bytesOf(entry: FileEntry): Promise<Uint8Array<ArrayBuffer>> {
  if (entry.uncompressedSize > limits.fileBytes)
    throw refusal(`unpacks to over ${limits.fileBytes} bytes, the limit for a file`);
  const chunks: Uint8Array[] = [];
  await unpack(entry, (chunk) => void chunks.push(chunk));
  return joinBytes(chunks) as Uint8Array<ArrayBuffer>;
}

/** `path` may lead on through an archive inside this one. */
export async function extract(bytes: Uint8Array, path: string): Promise<Uint8Array<ArrayBuffer>> {
  const entries = await entriesOf(bytes);
  const wanted = path.normalize();
  const entry = entries.find(({ filename }) => filename.normalize() === wanted);
  if (entry) return bytesOf(entry);
  const inner = entries.find(({ filename }) => wanted.startsWith(`${filename.normalize()}/`));
  if (!inner) throw refusal("is not in the archive. Read the archive itself for its list of files");
  return extract(await bytesOf(inner), wanted.slice(inner.filename.normalize().length + 1));
}

export async function open(bytes: Uint8Array): Promise<Archive> {
  const entries = await entriesOf(bytes);
  const byName = new Map(entries.map((entry) => [entry.filename, entry]));
  return {
    names: [...byName.keys()],
    list() {
      const rows = entries.map(({ filename, uncompressedSize, encrypted }) => [
        filename,
        `${uncompressedSize}${encrypted ? " (needs a password)" : ""}`,
      ]);
      const table = { kind: "table" as const, headed: true, rows: [["Name", "Bytes"], ...rows] };
      return { kind: "archive", sections: [{ blocks: rows.length > 0 ? [table] : [] }] };
    },
    async text(name) {
      const entry = byName.get(name);
      return entry ? new TextDecoder().decode(await bytesOf(entry)) : "";
    },
    async checkSize() {
      const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
      const limit = Math.min(
        MAX_UNPACKED_BYTES,
        Math.max(limits.fileBytes, bytes.length * MAX_RATIO),
      );
      if (size > limit)
        throw refusal(`unpacks to ${size} bytes, and the limit for its size is ${limit}`);
      for (const entry of entries) await unpack(entry, () => {});
    },
  };
}
