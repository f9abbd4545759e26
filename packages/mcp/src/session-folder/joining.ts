/**
 * A session's process is the browser service, on a socket. A command first joins the session, which
 * settles its rules, and then calls the service over the same connection. Until it has joined
 * nothing has run, so a command that hears nothing may safely try again.
 */
import type { CallResult } from "@stagehand-facade/core";
import type { Build } from "../common/contract.ts";
import type { Environment, Given } from "../settings/read-flags.ts";

/** PUT joins, and DELETE ends the session. */
export const SESSION_PATH = "/session";
/** POST opens the live view. */
export const VIEW_PATH = "/session/view";

/** The flags and surroundings of one command. Those of the first start the session. */
export interface Asked extends Given {
  env: Environment;
  cwd: string;
}

export interface Joining {
  name: string | undefined;
  build: Build;
  asked: Asked;
  /** Of the call that it will make, which is aborted if the command goes away. */
  callId?: string;
}

export interface Joined {
  /** The service's token, and the browser's key. */
  headers: Record<string, string>;
  /** For the command's result. */
  notices: string[];
  artifactRoot: string;
  /** Whether `--upload-root` says where a relative path starts. */
  hasUploadRoot: boolean;
}

export type Admission = Joined | { refusal: CallResult };
