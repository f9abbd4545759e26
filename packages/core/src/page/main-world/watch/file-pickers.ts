/**
 * The protocol cannot answer the pickers of the File System Access API. So opening goes through a
 * file input, which `upload` serves, and what is written becomes a download. A browser that has
 * these pickers has no need of the libraries that replace built-ins, so this code uses them freely.
 */
import { signal, wrap } from "./natives.ts";

type Data = string | Blob | BufferSource;
type Chunk = Data | { type: string; data?: Data; position?: number; size?: number };

interface PickerOptions {
  multiple?: boolean;
  suggestedName?: string;
  types?: { accept?: Record<string, string | string[]> }[];
}

/** The browser has begun to read the file long before this. */
const KEEP_URL_MS = 60_000;

function extensionsOf({ types = [] }: PickerOptions): string[] {
  return types.flatMap(({ accept = {} }) => Object.values(accept).flat());
}

function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** Not enumerable, so that a page can still store the object in IndexedDB. */
function withMethods<T extends object>(object: T, methods: object): T {
  for (const [name, value] of Object.entries(methods))
    Object.defineProperty(object, name, { value });
  return object;
}

function writableOf(start: Blob, onClose: (content: Blob) => void): WritableStream<Chunk> {
  let content = start;
  let position = 0;
  const sized = (size: number): Blob =>
    new Blob([content.slice(0, size), new Uint8Array(Math.max(size - content.size, 0))]);
  const stream = new WritableStream<Chunk>({
    write(chunk) {
      const isCommand = typeof chunk === "object" && "type" in chunk && !(chunk instanceof Blob);
      const command = isCommand ? chunk : { type: "write", data: chunk };
      position = command.position ?? position;
      if (command.type === "truncate") {
        content = sized(command.size ?? 0);
        position = Math.min(position, content.size);
      } else if (command.type === "write") {
        const data = new Blob([command.data ?? ""]);
        content = new Blob([sized(position), data, content.slice(position + data.size)]);
        position += data.size;
      }
    },
    close: () => onClose(content),
  });
  const write = (chunk: Chunk): Promise<void> => {
    const writer = stream.getWriter();
    const written = writer.write(chunk);
    writer.releaseLock();
    return written;
  };
  return withMethods(stream, {
    write,
    seek: (to: number) => write({ type: "seek", position: to }),
    truncate: (size: number) => write({ type: "truncate", size }),
  });
}

function handleOf(first: File): object {
  let file = first;
  const { name, type } = file;
  const handle = Object.create(FileSystemFileHandle.prototype, {
    kind: { value: "file", enumerable: true },
    name: { value: name, enumerable: true },
  }) as object;
  return withMethods(handle, {
    getFile: async () => file,
    isSameEntry: async (other: unknown) => other === handle,
    queryPermission: async () => "granted",
    requestPermission: async () => "granted",
    createWritable: async ({ keepExistingData = false } = {}) =>
      writableOf(keepExistingData ? file : new Blob(), (content) =>
        download((file = new File([content], name, { type }))),
      ),
  });
}

function chooseFiles(options: PickerOptions): Promise<object[]> {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = options.multiple ?? false;
  input.accept = extensionsOf(options).join();
  return new Promise((resolve, reject) => {
    input.addEventListener("change", () => resolve([...(input.files ?? [])].map(handleOf)));
    input.addEventListener("cancel", () => {
      signal("asked", "file");
      reject(new DOMException("The user aborted a request.", "AbortError"));
    });
    input.showPicker();
  });
}

export function serveFilePickers(): void {
  wrap(window, "showOpenFilePicker", (_, [options]) => chooseFiles(options ?? {}));
  wrap(window, "showSaveFilePicker", async (_, [given]) => {
    const options: PickerOptions = given ?? {};
    const name = options.suggestedName || `download${extensionsOf(options)[0] ?? ""}`;
    // With no type, the browser would guess that it is text, and add to its name.
    return handleOf(new File([], name, { type: "application/octet-stream" }));
  });
}
