import type { Frame } from "../api/frame.ts";

/** The response that brought a frame's document. There is none for `about:blank`, or within a document. */
export async function documentResponse(
  _frame: Frame,
  _loaderId: string | undefined,
): Promise<unknown> {
  return null;
}
