/** A command's side of a session. It must stay light: see `common/node.ts`. */
import type { CallResult } from "@stagehand-facade/core";
import { ownFile, thisBuild } from "../common/contract.ts";
import { ignored } from "../common/log.ts";
import { fs, path } from "../common/node.ts";
import { failure } from "../common/results.ts";
import { SESSION_PATH, VIEW_PATH } from "../session-folder/joining.ts";
import type { Admission, Asked, Joined } from "../session-folder/joining.ts";
import { makePrivate, type Place } from "../session-folder/place.ts";
import { readRecord } from "../session-folder/record.ts";
import { connect } from "../session-folder/socket.ts";
import { Connection, StuckError } from "./connection.ts";
import { withWholePaths, type Call } from "./to-call.ts";

/** Longer than a process that is ending takes to close its browser. */
const ACCEPT_MS = 45_000;
const CLOSE_ACCEPT_MS = 15_000;
const ATTEMPTS = 5;

interface Reply {
  result: CallResult;
  artifactRoot?: string;
}

/** The last line of the service's answer to a call, or its refusal. */
type Ending = { value: unknown } | { error: { code: string; message: string } };

/** Settles once the session has a process, be it this one or one that was quicker. */
async function startProcess(folder: string): Promise<void> {
  const { spawn } = await import("node:child_process");
  const { fileURLToPath } = await import("node:url");
  const entry = fileURLToPath(ownFile("dist/session-process.mjs"));
  const log = fs.openSync(path.join(folder, "log"), "a", 0o600);
  const child = spawn(process.execPath, [entry, folder], {
    detached: true,
    stdio: ["ignore", log, log, "ipc"],
  });
  fs.closeSync(log);
  await new Promise((resolve, reject) => child.on("disconnect", resolve).on("error", reject));
  child.unref();
}

/** Starts the session if it has no process. `work` is done at most once. */
async function inSession(
  { name, folder }: Place,
  joining: { asked: Asked; callId?: string },
  work: (connection: Connection, joined: Joined) => Promise<Reply>,
): Promise<Reply> {
  const log = path.join(folder, "log");
  const body = { ...joining, name, build: thisBuild() };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    makePrivate(folder);
    using connection =
      (await Connection.to(folder)) ??
      (await startProcess(folder).then(() => Connection.to(folder)));
    const admission = await connection
      ?.send<Admission>("PUT", SESSION_PATH, { body, waitMs: ACCEPT_MS })
      .catch((error: unknown) => {
        if (!(error instanceof StuckError)) return ignored("joining the session")(error);
        throw new Error("The session's process does not answer. Nothing ran. Run close to end it.");
      });
    if (!connection || !admission) continue;
    if ("refusal" in admission) return { result: admission.refusal };
    return await work(connection, admission).catch((error: unknown) => {
      ignored("waiting for the session")(error);
      const reason = `The session's process ended during the call, which may have done part of its work. The next command starts a new browser. Its log is ${log}.`;
      return { result: { ...failure("session_lost", reason), terminal: true } };
    });
  }
  throw new Error(`The session's process does not start. Nothing ran. Its log is ${log}.`);
}

export function callSession(place: Place, { tool, input }: Call, asked: Asked): Promise<Reply> {
  const params = ({ hasUploadRoot }: Joined): object => ({
    name: tool,
    input: hasUploadRoot ? input : withWholePaths(input),
  });
  return askSession(place, asked, "call", params, (value) => value as CallResult);
}

/** Calls one of the service's methods. */
export function askSession(
  place: Place,
  asked: Asked,
  method: string,
  paramsFor: (joined: Joined) => object,
  resultOf: (value: unknown) => CallResult,
): Promise<Reply> {
  const id = `${process.pid}-${process.hrtime.bigint()}`;
  return inSession(place, { asked, callId: id }, async (connection, joined) => {
    const { headers, artifactRoot } = joined;
    const abort = async (): Promise<void> => {
      using second = await Connection.to(place.folder);
      await second?.send("DELETE", `/v1/calls/${id}`, { headers });
    };
    // A second Ctrl-C finds no listener, and ends this process, which also aborts the call.
    process.once("SIGINT", () => void abort().catch(ignored("aborting the call")));
    const body = { id, method, params: paramsFor(joined) };
    const ending = await connection.send<Ending>("POST", "/v1/calls", { headers, body });
    if ("error" in ending) return { result: failure(ending.error.code, ending.error.message) };
    const notices = joined.notices.map((text) => ({ type: "text" as const, text }));
    const result = resultOf(ending.value);
    return { result: { ...result, content: [...notices, ...result.content] }, artifactRoot };
  });
}

export async function viewSession(place: Place, asked: Asked): Promise<CallResult> {
  const open = async (connection: Connection): Promise<Reply> => ({
    result: await connection.send<CallResult>("POST", VIEW_PATH),
  });
  return (await inSession(place, { asked }, open)).result;
}

/** Gives `undefined` if the session had no process. Either way, its rules are forgotten. */
export async function closeSession(folder: string): Promise<CallResult | undefined> {
  let result: CallResult | undefined;
  try {
    using connection = await Connection.to(folder);
    const sending = { waitMs: CLOSE_ACCEPT_MS };
    if (connection) return await connection.send<CallResult>("DELETE", SESSION_PATH, sending);
  } catch (error) {
    ignored("closing the session")(error);
    if (error instanceof StuckError) {
      // The socket has just taken a connection, so the ID is still that process's.
      const pid = readRecord(folder)?.pid;
      if (pid) process.kill(pid, "SIGKILL");
      result = failure(
        "cleanup_failed",
        "The session did not answer, and was killed without saving.",
      );
    }
  }
  fs.rmSync(folder, { recursive: true, force: true });
  return result;
}

export async function listSessions(
  folders: string[],
): Promise<{ name: string; pid: number; directory: string }[]> {
  const running = [];
  for (const folder of folders) {
    const record = (await connect(folder))?.destroy() && readRecord(folder);
    if (!record || record.ended) continue;
    running.push({
      name: record.name ?? "(default)",
      pid: record.pid,
      directory: record.directory,
    });
  }
  return running;
}
