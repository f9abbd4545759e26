import type { FrameIn, FrameOut, Install, Request } from "../protocol/wire.ts";
import { configureDebug, takeDebugLines } from "./kernel/debug.ts";
import { createInbox } from "./rpc/inbox.ts";
import { Runtime } from "./rpc/runtime.ts";

/** Gives the function that the `dispatch` batch calls. */
export function install(
  scripts: Install,
): (frame: FrameOut, activeTargetId: string) => Promise<FrameIn> {
  const runtime = new Runtime(scripts);
  return createInbox(async (text, activeTargetId) => {
    const request = JSON.parse(text) as Request;
    if ("settings" in request) configureDebug(request.settings);
    const reply = await runtime.handle(request, activeTargetId);
    return JSON.stringify({ ...reply, debug: takeDebugLines() });
  });
}
