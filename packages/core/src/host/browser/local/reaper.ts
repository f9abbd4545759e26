import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Socket } from "node:net";
import { ignore } from "../../waits.ts";

/**
 * Waits for the end of its input, which also comes when this process is killed. Chromium writes
 * its process ID into the profile's lock. The mark shows that the ID is still that of our browser.
 */
const SCRIPT = `
profile=$1 mark=$2 temporary=$3
ours() { { cat "/proc/$pid/cmdline" || ps -ww -o args= -p "$pid"; } | grep -qaF -e "$mark"; }
read -r asked
[ -n "$asked" ] || [ -L "$profile/SingletonLock" ] || sleep 2
pid=$(readlink "$profile/SingletonLock"); pid=\${pid##*-}
socket=$(readlink "$profile/SingletonSocket") clear=$temporary
if [ -n "$pid" ] && ours; then
  clear=yes
  kill -s TERM "$pid"
  for _ in 1 2 3 4 5 6 7 8 9 10; do ours || break; sleep 0.2; done
  ours && kill -s KILL "$pid"
  kill -s KILL -- "-$pid"
fi
[ -z "$clear" ] || [ -z "$socket" ] || { rm -f -- "$socket" "\${socket%/*}/SingletonCookie"; rmdir -- "\${socket%/*}"; }
[ -z "$temporary" ] || rm -rf -- "$profile" || { sleep 1; rm -rf -- "$profile"; }
`;

export interface Reaper {
  /** An argument for Chromium, which ignores it. */
  mark: string;
  /** Ends the browser if it is still running, and removes a temporary profile. */
  reap(): Promise<void>;
}

/**
 * A watchdog in the browser would fail when its worker does, so this is a shell outside both the
 * browser and this process. Windows needs none: it ends a process's children with it.
 */
export function startReaper(profile: string, temporary: boolean): Reaper {
  const mark = `--stagehand-facade=${randomUUID()}`;
  const shell = spawn("/bin/sh", ["-c", SCRIPT, "reaper", profile, mark, temporary ? "yes" : ""], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const exited = once(shell, "exit").then(ignore, ignore);
  shell.stdin.on("error", ignore);
  (shell.stdin as Socket).unref();
  shell.unref();
  return {
    mark,
    async reap() {
      shell.ref();
      shell.stdin.end("now\n");
      await exited;
    },
  };
}
