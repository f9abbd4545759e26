/** The entry of the file reader. It runs in a hidden page of its own, and reads one file. */
import { fromBase64, joinBytes } from "../../../protocol/bytes.ts";
import type { FileReaderApi, ReaderStep } from "../../../protocol/documents.ts";
import { drawFile, readFile } from "./formats.ts";
import type { LoadPiece } from "./reading.ts";

const added: Uint8Array[] = [];
let step = Promise.withResolvers<ReaderStep<unknown>>();
let supplied = Promise.withResolvers<void>();
/** The worker hears of one need at a time. */
let needs: Promise<unknown> = Promise.resolve();

function take(): Uint8Array<ArrayBuffer> {
  return joinBytes(added.splice(0)) as Uint8Array<ArrayBuffer>;
}

const load: LoadPiece = async (name) => {
  const given = needs.then(async () => {
    supplied = Promise.withResolvers();
    step.resolve({ needs: name });
    await supplied.promise;
    return take();
  });
  needs = given;
  const packed = await given;
  if (packed.length === 0) throw new Error(`The reader has no ${name}.`);
  return new Response(
    new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate-raw")),
  ).bytes();
};

function begin<Value>(work: Promise<Value>): Promise<ReaderStep<Value>> {
  // A library may finish while it still waits for a piece, whose answer must come first.
  void work
    .then(
      (value) => ({ value }),
      ({ name, message }: Error) => ({
        problem: name === "Refusal" ? message : `is broken (${String(message).slice(0, 100)})`,
      }),
    )
    .then((result) => needs.then(() => step.resolve(result)));
  return step.promise as Promise<ReaderStep<Value>>;
}

export const reader: FileReaderApi = {
  add: (base64) => void added.push(fromBase64(base64)),
  read: (request) => begin(readFile(take(), request, load)),
  draw: (request) => begin(drawFile(take(), request, load)),
  supply() {
    step = Promise.withResolvers();
    supplied.resolve();
    return step.promise;
  },
};
