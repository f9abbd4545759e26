/**
 * What a command and its session's process say to each other, as lines of JSON: a request, `accepted`,
 * and a reply. A command that hangs up or writes again aborts its call.
 */
import type { Socket } from "node:net";
import type { CallResult } from "@stagehand-facade/core";
import type { Environment, Given } from "../settings/read-flags.ts";
import type { Build } from "../common/contract.ts";

export interface Call {
  tool: string;
  input: Record<string, unknown>;
}

/** The flags and surroundings of one command. Those of the first start the session. */
export interface Asked extends Given {
  env: Environment;
  cwd: string;
}

export type Work = ({ op: "call" } & Call) | { op: "view" };

/** `close` keeps its form in every version, so that any command can end any session. */
export type Request = (Work & { build: Build; asked: Asked; name?: string }) | { op: "close" };

export interface Reply {
  result: CallResult;
  artifactRoot?: string;
}

/** Until `accepted` nothing has run, so a command that hears nothing may safely ask again. */
export type Message = "accepted" | Reply;

export function send(socket: Socket, message: Request | Message | "abort"): void {
  socket.write(`${JSON.stringify(message)}\n`);
}

export function onMessage<Value>(socket: Socket, listener: (message: Value) => void): void {
  let partial = "";
  socket.setEncoding("utf8").on("data", (chunk: string) => {
    const [first, ...others] = chunk.split("\n");
    const lines = [partial + first, ...others];
    partial = lines.pop() ?? "";
    for (const line of lines) listener(JSON.parse(line) as Value);
  });
}
