import { headerValue, type Header } from "../../../protocol/network.ts";

/** Text types that Chromium saves. It shows all others. */
const SAVED_TEXT =
  /^text\/((x-)?(csv|v?calendar|vcard|qif)|comma-separated-values|tab-separated-values|tsv|x-vcf|directory|ldif|rtf|ofx|x-ms-\w+|vnd\.sun\.j2me\.app-descriptor)$/;
const SHOWN =
  /^(text\/.*|multipart\/(x-mixed-replace|related)|message\/rfc822|image\/(a?png|x-png|p?jpe?g|gif|webp|avif|bmp|svg\+xml|x-icon|vnd\.microsoft\.icon|x-xbitmap)|(audio|video)\/(mp4|mpeg|mp3|x-m4[av]|aac|ogg|webm|(x-)?wav|flac)|application\/(xml|(xhtml|rss|atom)\+xml|(.*\+)?json|(x-)?(java|ecma)script|ogg))$/;
/** The browser decides on these by their bytes, or by whether it has a viewer. */
const UNDECIDED = /^(|text\/plain|application\/pdf|(application\/)?unknown(\/unknown)?|\*\/\*)$/;

export function mimeTypeOf(headers: Header[]): string {
  return (headerValue(headers, "content-type") ?? "").split(/[;,]/)[0]?.trim().toLowerCase() ?? "";
}

export function isAttachment(headers: Header[]): boolean {
  const disposition = headerValue(headers, "content-disposition")?.split(";")[0]?.trim() ?? "";
  // Any token but `inline` means an attachment. A bare `filename=` is no token.
  return /^[\w-]+$/.test(disposition) && disposition.toLowerCase() !== "inline";
}

/** What the browser will do with the response to a navigation. */
export function classify(headers: Header[]): "shown" | "saved" | "undecided" {
  if (isAttachment(headers)) return "saved";
  const type = mimeTypeOf(headers);
  if (UNDECIDED.test(type)) return "undecided";
  return SHOWN.test(type) && !SAVED_TEXT.test(type) ? "shown" : "saved";
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** For a download that must be reported before the browser has named it. */
export function guessFilename(url: string, headers: Header[], linkName?: string): string {
  const disposition = headerValue(headers, "content-disposition") ?? "";
  const name =
    /filename\*\s*=\s*[\w-]+'[^']*'([^;]+)/i.exec(disposition)?.[1] ??
    /filename\s*=\s*"((?:[^"\\]|\\.)+)"/i.exec(disposition)?.[1]?.replaceAll(/\\(.)/g, "$1") ??
    /filename\s*=\s*([^;"]+)/i.exec(disposition)?.[1] ??
    (linkName || URL.parse(url)?.pathname.split("/").at(-1));
  return decode(name?.trim() || "download").replaceAll(/[/\\]/g, "_");
}
