/** A browser that we start accepts debugging sockets from its extension alone, so that origin must be known first. */
import { createHash } from "node:crypto";
import { realpath } from "node:fs/promises";
import { ignore } from "../waits.ts";

/** Chromium only hashes a manifest's `key`, so it need not be a real one. */
const KEY = Buffer.from("stagehand-facade");

function originFrom(bytes: Buffer): string {
  const digits = createHash("sha256").update(bytes).digest("hex").slice(0, 32);
  const id = digits.replaceAll(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 16)));
  return `chrome-extension://${id}`;
}

/** The origin that Chromium gives an unpacked extension, which it derives from the folder's path. */
export async function extensionOrigin(folder: string): Promise<string> {
  // A folder that is missing is reported when the browser is asked to load it.
  const path = await realpath(folder).catch((error: unknown) => ignore(error) ?? folder);
  return originFrom(
    process.platform === "win32"
      ? Buffer.from(path.charAt(0).toUpperCase() + path.slice(1), "utf16le")
      : Buffer.from(path),
  );
}

export interface PackedExtension {
  base64: string;
  origin: string;
}

/** ChromeDriver gives a zipped extension a random origin, unless its manifest has a key. */
export async function withFixedOrigin(archive: Uint8Array): Promise<PackedExtension> {
  const { strFromU8, strToU8, unzipSync, zipSync } = await import("fflate");
  const { "manifest.json": manifest = strToU8("{}"), ...files } = unzipSync(archive);
  const keyed = { ...(JSON.parse(strFromU8(manifest)) as object), key: KEY.toString("base64") };
  const zip = zipSync({ ...files, "manifest.json": strToU8(JSON.stringify(keyed)) }, { level: 1 });
  return { base64: Buffer.from(zip).toString("base64"), origin: originFrom(KEY) };
}
