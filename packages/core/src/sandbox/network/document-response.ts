import type { KnownFrame } from "../api/registry.ts";
import { send } from "../realm/link.ts";
import { documents } from "./request.ts";
import type { Response } from "./response.ts";

/** The response that brought a frame's document. There is none for `about:blank`, or within a document. */
export async function documentResponse(
  frame: KnownFrame,
  loaderId: string | undefined,
): Promise<Response | null> {
  if (!loaderId) return null;
  const known = (): Response | null => documents.get(loaderId)?._response ?? null;
  if (!known() && !frame._detached && !/^(about|data):/.test(frame.url()))
    await send("frame.goto", "frame.response", { frame: frame._id, loaderId });
  return known();
}
