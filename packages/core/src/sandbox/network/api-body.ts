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

function toPart(name: string, value: unknown): string | File {
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof File) return value;
  const file = value as { name?: unknown; mimeType?: string; buffer?: unknown };
  if (typeof file.name !== "string" || !isBytes(file.buffer))
    throw new Error(`multipart.${name}: expected text, or a file as { name, mimeType, buffer }`);
  return new File([new Uint8Array(toBuffer(file.buffer))], file.name, { type: file.mimeType });
}

async function toMultipart(fields: Fields): Promise<Body> {
  const form = new FormData();
  for (const [name, value] of entriesOf(fields)) form.append(name, toPart(name, value));
  const encoded = new Response(form);
  const type = encoded.headers.get("content-type") ?? "";
  return { bytes: Buffer.from(await encoded.arrayBuffer()), type };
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
