import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmdirSync } from "node:fs";
import { dirname } from "node:path";
import {
  createFacade,
  readJsonFile,
  type StorageState,
  type StagehandFacadeTools,
} from "@stagehand-facade/core";
import { settingsOf } from "../settings/settings.ts";
import type { Asked } from "../session-folder/joining.ts";
import { print } from "./print.ts";
import { UsageError } from "../common/usage-error.ts";

function hasDisplay({ env }: Asked): boolean {
  return process.platform === "darwin" || Boolean(env["DISPLAY"] || env["WAYLAND_DISPLAY"]);
}

/** The facade's keeper page holds the browser, and so its cookies, when the last tab has gone. */
async function windowClosed(facade: StagehandFacadeTools, signal: AbortSignal): Promise<void> {
  for await (const { tabs } of facade.watch({ frames: false, signal })) if (!tabs.length) return;
}

async function savedLogin(file: string): Promise<StorageState> {
  return (await readJsonFile(file).catch(({ message }: Error) => {
    throw new Error(`The login in ${file} cannot be loaded: ${message}. It was left as it is.`);
  })) as StorageState;
}

/** Before anybody has gone to the trouble of signing in. A login is saved beside its file first. */
function checkWritable(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    rmdirSync(mkdtempSync(`${file}.`));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(`${file} cannot be written (${code}). Name another --storage-state.`);
  }
}

/** Lets a person sign in, and saves the login. Gives what to tell them. */
export async function login(url: string, asked: Asked): Promise<string> {
  const { values } = asked;
  const file = values["storage-state"];
  if (!file) throw new UsageError("--storage-state must name the file for the login.");
  checkWritable(file);
  const settings = await settingsOf(asked, asked.env).catch((error: Error) => {
    throw new UsageError(error.message);
  });
  const { browser } = settings;
  const inWindow =
    browser.type === "local" && !values["live-view"] && (values.headed ?? hasDisplay(asked));
  await using facade = createFacade({
    ...settings,
    browser: inWindow ? { ...browser, headless: false } : browser,
    approve: undefined,
    allowPrivate: settings.allowPrivate ?? true,
    // As a state and not a path, so that only a login that was finished replaces the file.
    storageState: existsSync(file) ? await savedLogin(file) : undefined,
  });
  await facade.runActions([{ op: "goto", url }]);

  const done = new AbortController();
  const { signal } = done;
  const view = inWindow ? undefined : await facade.liveView();
  const finished = view
    ? view.handoff("Sign in, and then hand back.", { signal })
    : windowClosed(facade, signal).then(() => true);
  await print(
    view
      ? `Open this address, sign in, and choose Hand back. Ctrl-C saves nothing.\n${view.url}`
      : "Sign in in the window, and then press Enter here. Ctrl-C saves nothing.",
    process.stderr,
  );
  const entered = once(process.stdin.resume(), "data", { signal }).then(() => true);
  const signedIn = await Promise.race([finished, entered]).finally(() => done.abort());
  if (!signedIn) throw new Error("Nobody handed back, so no login was saved.");

  const { cookies, origins } = await facade.saveStorageState(file);
  return `Saved the login in ${file} (cookies: ${cookies.length}, sites with storage: ${origins.length}). Use it with --storage-state.`;
}
