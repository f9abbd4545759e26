import type { Connection } from "../../kernel/cdp.ts";
import { ignore } from "../../kernel/errors.ts";
import { Progress } from "../../kernel/progress.ts";
import { evaluateIn, openHiddenPage } from "./hidden-page.ts";
import { openFile, profileFolderIn } from "./profile-files.ts";

const READ_MS = 10_000;

/** A browser keeps its port for as long as this worker lives. */
let chosen: string | undefined;

/** A browser that is left to choose its port writes it into its profile. */
async function readChosenPort(connection: Connection, profile: string): Promise<string> {
  const page = await openHiddenPage({ connection }, "about:blank");
  try {
    await openFile(page.session, `${profile}/DevToolsActivePort`);
    return await evaluateIn<string>(page.session, "input.files[0].text()");
  } finally {
    page.close();
  }
}

/** The port that the browser listens on, on its own machine. A gateway may show us another. */
export async function debuggingPortOf(
  connection: Connection,
  commandLine: string,
): Promise<string | undefined> {
  // Chromium heeds the last, if there are several.
  const named = /.*--remote-debugging-port=(\d+)/s.exec(commandLine)?.[1];
  if (named !== "0") return named;
  const profile = profileFolderIn(commandLine);
  if (chosen || !profile) return chosen;
  const progress = new Progress(READ_MS, () => new Error("The debugging port was not read."));
  const text = await progress.race(readChosenPort(connection, profile)).catch(ignore);
  progress.end();
  return (chosen = /^\d+/.exec(text ?? "")?.[0]);
}
