import { existsSync, readFileSync } from "node:fs";
import nodeModule from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { messageOf } from "../errors.ts";

export type StagehandModule = Pick<
  typeof import("@browserbasehq/stagehand"),
  "Stagehand" | "browserbase" | "getExtensionArchive" | "localBrowser"
>;

/** The installed Stagehand's entry, unless core has been bundled or deployed away from it. */
function installedEntry(): URL | undefined {
  try {
    // From an app's bundle, the name could lead to the app's own Stagehand, of any version.
    const own = readFileSync(nodeModule.findPackageJSON(import.meta.url) ?? "", "utf8");
    if ((JSON.parse(own) as { name?: string }).name !== "@stagehand-facade/core") return undefined;
    const manifest = nodeModule.findPackageJSON("@browserbasehq/stagehand", import.meta.url);
    const base = pathToFileURL(manifest ?? "");
    // A tool that traces an app's files may take Stagehand's code and leave its extension.
    const whole = existsSync(new URL("dist/extension/manifest.json", base));
    return whole ? new URL("dist/index.mjs", base) : undefined;
  } catch {
    // Each of these throws where there is no package to find, which is the answer.
    return undefined;
  }
}

/** The installed Stagehand's version, for messages. */
export function stagehandVersion(): string {
  const entry = installedEntry();
  if (!entry) return "a copy bundled with the app";
  return (
    JSON.parse(readFileSync(new URL("../package.json", entry), "utf8")) as { version: string }
  ).version;
}

/** The folder that Stagehand would load its extension from. */
export async function extensionFolder(): Promise<string> {
  const named = process.env.STAGEHAND_EXTENSION_DIRECTORY_PATH?.trim();
  if (named) return resolve(named);
  const entry = installedEntry();
  if (entry) return fileURLToPath(new URL("extension/", entry));
  const copy = await import("#stagehand-copy");
  await copy.unpackExtension();
  return fileURLToPath(new URL("dist/extension/", copy.packageRoot));
}

let loading: Promise<StagehandModule> | undefined;

/**
 * Stagehand finds its extension beside its own file, so an app's bundler must never see it. What a
 * bundler sees instead is a copy with the extension inside, which is run only when there is no other.
 */
export async function loadStagehand(): Promise<StagehandModule> {
  const entry = loading ? undefined : installedEntry();
  if (entry) loading = import(/* webpackIgnore: true */ /* @vite-ignore */ entry.href);
  if (loading) return await loading;
  const copy = await import("#stagehand-copy");
  // For each browser, since a server can outlive its temporary files.
  await copy.unpackExtension();
  return copy;
}

export const UNMANAGED =
  "Ask its administrator, or set CHROME_PATH to a browser that is not managed, such as Chrome for Testing";

/** The reason for a failed start. Chromium's words for a missing extension name no file. */
export function explainMissingExtension(error: unknown): string {
  const reason = messageOf(error);
  if (/by (the |your )?(administrator|(enterprise )?policy)/i.test(reason))
    return `this browser is managed, and its policy refuses Stagehand's extension (${reason.replace(/\.$/, "")}). ${UNMANAGED}`;
  if (!/File path cannot be resolved|Manifest file is missing/.test(reason)) return reason;
  const variable = "STAGEHAND_EXTENSION_DIRECTORY_PATH";
  const folder = process.env[variable]?.trim();
  const copy = "a copy of @browserbasehq/stagehand/dist/extension on the browser's machine";
  return folder
    ? `Stagehand's extension is not in ${folder}, which ${variable} names. Unset it, or set it to ${copy}`
    : `the browser cannot read the folder of Stagehand's extension. Set ${variable} to ${copy}`;
}
