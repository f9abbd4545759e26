import type { Environment, Given } from "../settings/read-flags.ts";
import { fs, path } from "../common/node.ts";

export interface KeptRules extends Given {
  /** The standard proxy variables. */
  proxies?: Environment;
  /** The flags and variables whose values were left out, since they may hold a password. */
  withheld?: string[];
}

/** What outlasts a session's process until `close`, so that the next one has the same rules. */
export interface SessionRecord extends KeptRules {
  name: string | undefined;
  directory: string;
  pid: number;
  /** Why the process ended, if it had the time to say. Completes "the last browser ...". */
  ended?: string;
}

export function recordPath(folder: string): string {
  return path.join(folder, "session.json");
}

export function readRecord(folder: string): SessionRecord | undefined {
  const file = recordPath(folder);
  if (!fs.existsSync(file)) return undefined;
  try {
    return JSON.parse(fs.readFileSync(file, "utf8")) as SessionRecord;
  } catch (cause) {
    throw new Error(`The session's record ${file} cannot be read. Run close to start anew.`, {
      cause,
    });
  }
}

export function writeRecord(folder: string, record: SessionRecord): void {
  const file = recordPath(folder);
  fs.writeFileSync(`${file}.new`, JSON.stringify(record), { mode: 0o600, flush: true });
  fs.renameSync(`${file}.new`, file);
}
