import { fromBase64 } from "../../protocol/bytes.ts";
import type { FilePayload } from "../../protocol/page-api.ts";

/** Playwright's own helper decodes byte by byte, which for a large file looks like a stuck page. */
export function transferOf(files: FilePayload[]): DataTransfer {
  const transfer = new DataTransfer();
  for (const { name, mimeType, buffer } of files)
    transfer.items.add(new File([fromBase64(buffer)], name, { type: mimeType }));
  return transfer;
}
