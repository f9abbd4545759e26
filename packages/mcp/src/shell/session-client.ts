/** A command's side of a session. It must stay light: see `node.ts`. */
import type { Socket } from "node:net";
import type { CallResult } from "@stagehand-facade/core";
import { ownFile, thisBuild } from "../common/contract.ts";
import { fs, path } from "../common/node.ts";
import { failure } from "../common/results.ts";
import { makePrivate, type Place } from "../session-folder/place.ts";
import { onMessage, send } from "../session-folder/protocol.ts";
import type { Asked, Message, Reply, Request, Work } from "../session-folder/protocol.ts";
import { readRecord } from "../session-folder/record.ts";
import { connect } from "../session-folder/socket.ts";

/** Longer than a process that is ending takes to close its browser. */
const ACCEPT_MS = 45_000;
const CLOSE_ACCEPT_MS = 15_000;
const ATTEMPTS = 5;

type Silence = "hung up" | "died" | "stuck";

function exchange(socket: Socket, request: Request, acceptMs: number): Promise<Reply | Silence> {
  const abort = (): void => send(socket, "abort");
  let timer: NodeJS.Timeout;
  return new Promise<Reply | Silence>((resolve) => {
    let ending: Reply | Silence = "hung up";
    timer = setTimeout(resolve, acceptMs, "stuck");
    onMessage<Message>(socket, (message) => {
      clearTimeout(timer);
      ending = message === "accepted" ? "died" : message;
      // A second Ctrl-C finds no listener, and ends this process, which also aborts the call.
      if (message === "accepted" && request.op !== "close") process.once("SIGINT", abort);
    });
    socket.on("close", () => resolve(ending));
    send(socket, request);
  }).finally(() => {
    clearTimeout(timer);
    process.off("SIGINT", abort);
    socket.destroy();
  });
}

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

/** Starts the session if it has no process. Work that was accepted is never sent again. */
export async function sendToSession(place: Place, work: Work, asked: Asked): Promise<Reply> {
  const { name, folder } = place;
  const log = path.join(folder, "log");
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    makePrivate(folder);
    const socket =
      (await connect(folder)) ?? (await startProcess(folder).then(() => connect(folder)));
    const request = { ...work, name, asked, build: thisBuild() };
    const reply = socket ? await exchange(socket, request, ACCEPT_MS) : "hung up";
    if (typeof reply !== "string") return reply;
    if (reply === "stuck")
      throw new Error("The session's process does not answer. Nothing ran. Run close to end it.");
    if (reply === "died") {
      const reason = `The session's process ended during the call, which may have done part of its work. The next command starts a new browser. Its log is ${log}.`;
      return { result: { ...failure("session_lost", reason), terminal: true } };
    }
  }
  throw new Error(`The session's process does not start. Nothing ran. Its log is ${log}.`);
}

/** Gives `undefined` if the session had no process. Either way, its rules are forgotten. */
export async function closeSession(folder: string): Promise<CallResult | undefined> {
  const socket = await connect(folder);
  const reply = socket && (await exchange(socket, { op: "close" }, CLOSE_ACCEPT_MS));
  if (typeof reply === "object") return reply.result;
  // The socket has just taken a connection, so the ID is still that process's.
  const pid = reply === "stuck" ? readRecord(folder)?.pid : undefined;
  if (pid) process.kill(pid, "SIGKILL");
  fs.rmSync(folder, { recursive: true, force: true });
  if (reply !== "stuck") return undefined;
  return failure("cleanup_failed", "The session did not answer, and was killed without saving.");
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
