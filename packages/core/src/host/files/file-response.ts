import type { IncomingFile } from "../call/results.ts";

/** A file from the web must be saved by a user's browser, never shown under the app's own origin. */
export function fileResponse(file: IncomingFile & { type: string }): Response {
  const name = encodeURIComponent(file.name).replaceAll(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return new Response(file.stream(), {
    headers: {
      "cache-control": "no-store",
      "content-disposition": `attachment; filename*=UTF-8''${name}`,
      ...(file.size !== undefined && { "content-length": String(file.size) }),
      "content-type": file.type,
      "x-content-type-options": "nosniff",
    },
  });
}
