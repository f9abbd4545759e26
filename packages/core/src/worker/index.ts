import type { FrameIn, FrameOut, Install, Request } from "../protocol/wire.ts";
import { createInbox } from "./rpc/inbox.ts";
import { Runtime } from "./rpc/runtime.ts";

/** Gives the function that the `dispatch` batch calls. */
export function install(
  scripts: Install,
): (frame: FrameOut, activeTargetId: string) => Promise<FrameIn> {
  const runtime = new Runtime(scripts);
  return createInbox(async (request, activeTargetId) =>
    JSON.stringify(await runtime.handle(JSON.parse(request) as Request, activeTargetId)),
  );
}
