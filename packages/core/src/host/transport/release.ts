import { randomUUID } from "node:crypto";
import { limits } from "../../contract/limits.ts";
import type { HostRequest } from "../../protocol/wire.ts";
import { messageOf } from "../errors.ts";
import type { DownloadFolder } from "../files/downloads.ts";
import { ignore, warn, within } from "../waits.ts";
import { malformed } from "./replies.ts";
import { converse } from "./send-call.ts";
import { CONTROL_MS, type WorkerClient } from "./worker-client.ts";

/** Letting go is a courtesy to the next facade, and must not hold up closing. */
const RELEASE_MS = 5_000;

/** Lets go of the worker, after saving the downloads that it still has. It never throws. */
export async function release(
  worker: WorkerClient,
  facade: string,
  downloads?: DownloadFolder,
): Promise<void> {
  const releasing = worker.request({ op: "release", facade }, { timeoutMs: CONTROL_MS });
  const reply = await within(RELEASE_MS, releasing).catch(ignore);
  if (reply?.kind !== "outcome" || reply.value !== "downloads") return;
  const answer = async (ask: HostRequest): Promise<string> => {
    if (ask.for !== "downloadPart" || !downloads) throw malformed("bad ask");
    return await downloads.savePart(ask);
  };
  try {
    const request = { op: "release", facade, callId: randomUUID() } as const;
    const timeoutMs = limits.closingDownloadsMs + CONTROL_MS;
    const { warnings = [], failure } = await converse(worker, request, { timeoutMs }, answer);
    if (failure) throw new Error(failure.message);
    warnings.forEach(warn);
  } catch (error) {
    warn(`Downloads may not have been saved on closing: ${messageOf(error)}`);
  }
}
