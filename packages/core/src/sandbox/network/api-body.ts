import { Buffer } from "../realm/globals.ts";
import { isBytes, toBuffer } from "./payloads.ts";

type Fields = FormData | URLSearchParams | Record<string, unknown>;

export interface BodyOptions {
  data?: unknown;
  form?: Fields;
  multipart?: Fields;
}

export interface Body {
  bytes: Buffer;
  /** The content type, unless a header gives one. */
  type: string;
}

function entriesOf(fields: Fields): [string, unknown][] {
  const listed = fields instanceof FormData || fields instanceof URLSearchParams;
  return (listed ? [...fields] : Object.entries(fields)).filter(([, value]) => value !== undefined);
}

export function toQuery(fields: Fields): string {
  return String(new URLSearchParams(entriesOf(fields).map(([name, it]) => [name, String(it)])));
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** As a browser writes a name in a part's header. */
function quoted(name: string): string {
  return `"${name.replaceAll(/["\r\n]/g, encodeURIComponent)}"`;
}

async function toPart(name: string, value: unknown): Promise<Buffer[]> {
  const head = `content-disposition: form-data; name=${quoted(name)}`;
  if (typeof value !== "object" || value === null)
    return [Buffer.from(`${head}\r\n\r\n${String(value)}`)];
  const file =
    value instanceof File
      ? {
          name: value.name,
          mimeType: value.type,
          buffer: new Uint8Array(await value.arrayBuffer()),
        }
      : (value as { name?: unknown; mimeType?: string; buffer?: unknown });
  if (typeof file.name !== "string" || !isBytes(file.buffer))
    throw new Error(`multipart.${name}: expected text, or a file as { name, mimeType, buffer }`);
  const type = file.mimeType || "application/octet-stream";
  return [
    Buffer.from(`${head}; filename=${quoted(file.name)}\r\ncontent-type: ${type}\r\n\r\n`),
    Buffer.from(file.buffer),
  ];
}

async function toMultipart(fields: Fields): Promise<Body> {
  const boundary = `----WebKitFormBoundary${crypto.randomUUID().replaceAll("-", "").slice(0, 16)}`;
  const parts = await Promise.all(entriesOf(fields).map(([name, it]) => toPart(name, it)));
  const bytes = Buffer.concat([
    ...parts.flatMap((part) => [Buffer.from(`--${boundary}\r\n`), ...part, Buffer.from("\r\n")]),
    Buffer.from(`--${boundary}--\r\n`),
  ]);
  return { bytes, type: `multipart/form-data; boundary=${boundary}` };
}

/** `contentType` is the header that the code gave, if any. */
export async function encodeBody(
  { data, form, multipart }: BodyOptions,
  contentType: string | null,
): Promise<Body | undefined> {
  if ([data, form, multipart].filter((it) => it !== undefined).length > 1)
    throw new Error("Only one of 'data', 'form' or 'multipart' can be specified");
  if (form) return { bytes: Buffer.from(toQuery(form)), type: "application/x-www-form-urlencoded" };
  if (multipart) return toMultipart(multipart);
  if (data === undefined) return undefined;
  const asJson =
    typeof data === "string" ? contentType === "application/json" && !isJson(data) : !isBytes(data);
  return asJson
    ? { bytes: Buffer.from(JSON.stringify(data)), type: "application/json" }
    : { bytes: toBuffer(data), type: "application/octet-stream" };
}
