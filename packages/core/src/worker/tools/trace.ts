import type { Outcome, ToolRequest } from "../../protocol/wire.ts";
import type { Browser } from "../browser/model.ts";
import { ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { withCamera } from "../screenshot/shoot.ts";
import { shorten } from "../snapshot/escape.ts";
import { admit } from "../snapshot/page-text.ts";

const PICTURE_PX = 640;
const INPUT_CHARS = 20_000;
/** A trace must not hold up the result of a call on a page that is stuck or still loading. */
const PAGE_MS = 2_000;

/** The page after a call, for the host's trace file. */
export async function traceOf(
  progress: Progress,
  request: ToolRequest,
  notices: string[],
  browser?: Browser,
): Promise<Outcome["trace"]> {
  const tab = browser?.current;
  if (!browser || !tab) return undefined;
  const { code } = (request.input ?? {}) as { code?: unknown };
  const input = typeof code === "string" && code ? code : JSON.stringify(request.input ?? {});
  const trace: Outcome["trace"] = {
    input: shorten(admit(browser, input), INPUT_CHARS),
    url: admit(browser, tab.url),
    title: "",
    notices,
  };
  if (tab.mainFrame.pending?.loaderId) return trace;
  await progress
    .within(PAGE_MS, async (step) => {
      const world = await tab.mainFrame.world(step);
      trace.title = admit(browser, await world.call(step, "title", undefined));
      trace.picture = await withCamera(step, tab, { caret: "initial" }, undefined, (camera) =>
        camera.shoot(camera.viewport, {
          type: "jpeg",
          quality: 50,
          ratio: Math.min(1, PICTURE_PX / camera.viewport.width),
        }),
      );
    })
    .catch(ignore);
  return trace;
}
