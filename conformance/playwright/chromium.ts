import { existsSync } from "node:fs";
import path from "node:path";

/** The same browser for the recording and for the facade, able to reach loopback only. */
export function chromiumOptions(): { executablePath: string; args: string[] } {
  const onPath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((directory) => path.join(directory, "chromium"));
  const executablePath = process.env.CHROME_PATH || onPath.find((file) => existsSync(file));
  if (!executablePath) throw new Error("No Chromium: set CHROME_PATH or put `chromium` on PATH.");
  return {
    executablePath,
    args: ["--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  };
}
