import { createHash } from "node:crypto";
import { realpath } from "node:fs/promises";
import { ignore } from "../../waits.ts";

/** The origin that Chromium gives an unpacked extension, which it derives from the folder's path. */
export async function extensionOrigin(folder: string): Promise<string> {
  // A folder that is missing is reported when the browser is asked to load it.
  const path = await realpath(folder).catch((error: unknown) => ignore(error) ?? folder);
  const bytes =
    process.platform === "win32"
      ? Buffer.from(path.charAt(0).toUpperCase() + path.slice(1), "utf16le")
      : Buffer.from(path);
  const digits = createHash("sha256").update(bytes).digest("hex").slice(0, 32);
  const id = digits.replaceAll(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 16)));
  return `chrome-extension://${id}`;
}
