import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";

const ADVICE =
  "Install Chrome or Chromium, and set CHROME_PATH or the option browser.executablePath to it";

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function usualPlaces(): string[] {
  const { env, platform } = process;
  if (platform === "darwin") {
    const apps = ["Google Chrome Canary", "Google Chrome", "Google Chrome Beta", "Chromium"];
    return apps.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);
  }
  if (platform === "win32") {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
    return roots.flatMap((root) =>
      root
        ? ["Chrome SxS", "Chrome"].map((app) =>
            join(root, "Google", app, "Application", "chrome.exe"),
          )
        : [],
    );
  }
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const names = ["google-chrome-stable", "google-chrome", "chromium-browser", "chromium"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** The browser that Stagehand's own launcher would pick. */
export function findChromium(given: string | undefined): string {
  if (given !== undefined) {
    if (isProgram(given)) return given;
    throw new Error(`the Chrome executable ${JSON.stringify(given)} does not exist. ${ADVICE}`);
  }
  const found = [process.env.CHROME_PATH ?? "", ...usualPlaces()].find(isProgram);
  if (!found) throw new Error(`no Chrome or Chromium was found. ${ADVICE}`);
  return found;
}
