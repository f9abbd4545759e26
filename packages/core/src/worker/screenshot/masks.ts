import type { Box } from "../../protocol/geometry.ts";
import type { Frame, Tab, World } from "../browser/model.ts";
import { atPlace } from "../elements/attempts.ts";
import { isFrameVisible, liftBox, ownerOf } from "../elements/frame-owner.ts";
import type { Target } from "../elements/target.ts";
import { ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { secretTexts } from "./secret-texts.ts";

/** Playwright's options for how a page looks in a picture. */
export interface Look {
  animations?: "disabled" | "allow";
  caret?: "hide" | "initial";
  style?: string;
  mask?: Target[];
  maskColor?: string;
  omitBackground?: boolean;
}

/** How long a frame has to tell what it shows, with a document and without one. */
const FRAME_MS = 5_000;
const EMPTY_FRAME_MS = 300;

async function maskOwn(progress: Progress, frame: Frame, dressed: Set<World>): Promise<void> {
  const world = await frame.world(progress);
  dressed.add(world);
  const texts = await world.call(progress, "shownTexts", undefined);
  const { tab } = frame;
  const covered = await world.call(
    progress,
    "maskSecrets",
    secretTexts(texts, tab.browser.secrets),
  );
  if (covered.length === 0 || world.session === tab.session) return;
  // A capture has only the main frame's process draw anew, so another's last picture may be in it.
  if (!(await isFrameVisible(progress, frame))) return;
  const boxes = await Promise.all(covered.map((box) => liftBox(progress, frame, box)));
  await (await tab.mainFrame.world(progress)).call(progress, "cover", { boxes: boxes as Box[] });
}

/** If the main frame fails, so does the picture. Any other that cannot be searched is covered whole. */
async function maskSecrets(progress: Progress, frame: Frame, dressed: Set<World>): Promise<void> {
  const inner = frame.tree().filter(({ parent }) => parent === frame);
  const maskInner = async (child: Frame): Promise<void> => {
    try {
      await progress.within(child.worlds.utility ? FRAME_MS : EMPTY_FRAME_MS, (step) =>
        child.world(step).then((world) => world.callFunction(step, "()=>{}", [], true)),
      );
      await maskSecrets(progress, child, dressed);
    } catch (error) {
      progress.check();
      ignore(error);
      if (child.detached) return;
      const { world, objectId } = await ownerOf(progress, child);
      await world.call(
        progress,
        "mask",
        { query: { frameVisible: true }, color: "#333" },
        objectId,
      );
    }
  };
  await Promise.all([maskOwn(progress, frame, dressed), ...inner.map(maskInner)]);
}

/**
 * Covers all that a picture or a PDF of a tab must not show. Every capture comes through here.
 * Each world that is changed goes into `dressed`, and is told to `restoreAfterScreenshot` afterwards.
 */
export async function applyMasks(
  progress: Progress,
  tab: Tab,
  { mask = [], maskColor: color = "#F0F" }: Look,
  dressed: Set<World>,
): Promise<void> {
  if (tab.browser.secrets.values().length > 0) await maskSecrets(progress, tab.mainFrame, dressed);
  for (const target of mask) {
    await atPlace(progress, target, ({ world, query, node }) => {
      dressed.add(world);
      return world.call(progress, "mask", { query, color }, node);
    });
  }
}
