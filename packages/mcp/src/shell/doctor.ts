import { readFileSync } from "node:fs";
import { createRequire, findPackageJSON } from "node:module";
import { createFacade, type StagehandFacadeTools } from "@stagehand-facade/core";
import { readFlags, type Environment } from "../settings/read-flags.ts";
import { settingsOf } from "../settings/settings.ts";

const stagehand = "@browserbasehq/stagehand";

/** Prints one line a check, and stops at the first that fails. Gives whether all passed. */
export async function doctor(args: string[], env: Environment): Promise<boolean> {
  const options = await settingsOf(readFlags(args, env), env);
  // Only to have core check the options: it launches nothing.
  await createFacade(options).close();
  // The checks only read the page, and leave saved logins and an earlier trace as they are.
  await using facade = createFacade({ browser: options.browser, cdpUrl: options.cdpUrl });
  const checks: Record<string, () => string | Promise<string>> = {
    Node: () => process.versions.node,
    Stagehand: checkStagehand,
    // Starting the browser also checks each private part of Stagehand that the facade leans on.
    Browser: async () => (await facade.diagnose()).browser,
    Call: () => checkCall(facade),
  };
  for (const [name, check] of Object.entries(checks)) {
    try {
      console.log(`ok      ${name}: ${await check()}`);
    } catch (error) {
      console.log(`FAILED  ${name}: ${(error as Error).message}`);
      return false;
    }
  }
  return true;
}

function checkStagehand(): string {
  const core = createRequire(import.meta.url).resolve("@stagehand-facade/core/package.json");
  const range = readManifest(core).dependencies[stagehand] ?? "";
  const { version } = readManifest(findPackageJSON(stagehand, core) ?? "");
  if (sameMinor(version, range)) return version;
  throw new Error(
    `${version} is installed, and the facade needs ${range}. Remove any override of ${stagehand}, and install again.`,
  );
}

function sameMinor(...versions: string[]): boolean {
  return new Set(versions.map((version) => /\d+\.\d+/.exec(version)?.[0])).size === 1;
}

function readManifest(path: string): { version: string; dependencies: Record<string, string> } {
  return JSON.parse(readFileSync(path, "utf8"));
}

async function checkCall(facade: StagehandFacadeTools): Promise<string> {
  const start = performance.now();
  for (const tool of ["snapshot", "screenshot"]) {
    const { content, isError } = await facade.call(tool, {});
    if (!isError) continue;
    const text = content.flatMap((part) => (part.type === "text" ? part.text : [])).join(" ");
    throw new Error(
      `The browser started, but a ${tool} failed. Try a current Chrome or Chromium, without extra arguments. ${text}`,
    );
  }
  return `a snapshot and a screenshot in ${Math.round(performance.now() - start)} ms`;
}
