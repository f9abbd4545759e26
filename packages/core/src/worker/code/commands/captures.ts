import type { captureCommands } from "../../../protocol/commands/captures.ts";
import type { Params } from "../../../protocol/commands/index.ts";
import type { Box } from "../../../protocol/geometry.ts";
import type { Tab } from "../../browser/model.ts";
import type { Target } from "../../elements/target.ts";
import type { Progress } from "../../kernel/progress.ts";
import { printPdf } from "../../screenshot/pdf.ts";
import { withCamera, type ImageType } from "../../screenshot/shoot.ts";
import type { Handlers, Run } from "../run.ts";

type Options = Params<"page.screenshot">["options"];

function typeOf({ type, path, quality }: Options): ImageType {
  const extension = /\.(png|jpe?g|webp)$/i
    .exec(path ?? "")?.[1]
    ?.toLowerCase()
    .replace("jpg", "jpeg");
  // A path with another extension is refused by the host, which words that for every kind of file.
  const chosen = type ?? (extension as ImageType | undefined) ?? "png";
  if (quality === undefined) return chosen;
  if (chosen === "png") throw new Error("options.quality is unsupported for the png screenshots");
  if (!Number.isInteger(quality) || quality < 0 || quality > 100)
    throw new Error(
      `Expected options.quality to be an integer between 0 and 100 (inclusive), got ${quality}`,
    );
  return chosen;
}

/** `clip` counts from the corner of `area`, and ends where that does. */
function clipped(area: Box, clip: Box | undefined): Box {
  if (!clip) return area;
  const [x, y] = [Math.max(clip.x, 0), Math.max(clip.y, 0)];
  const width = Math.min(clip.x + clip.width, area.width) - x;
  const height = Math.min(clip.y + clip.height, area.height) - y;
  if (width <= 0 || height <= 0)
    throw new Error("Clipped area is either empty or outside the resulting image");
  return { x: area.x + x, y: area.y + y, width, height };
}

async function screenshot(
  progress: Progress,
  run: Run,
  tab: Tab,
  options: Options,
  target?: Target,
): Promise<string> {
  const type = typeOf(options);
  const look = {
    ...options,
    mask: options.mask?.map((spec) => run.target(spec)),
    omitBackground: options.omitBackground && type !== "jpeg",
  };
  const base64 = await withCamera(progress, tab, look, target, (camera) => {
    const area =
      camera.element ?? clipped(options.fullPage ? camera.page : camera.viewport, options.clip);
    return camera.shoot(area, {
      type,
      quality: options.quality,
      ratio: options.scale === "css" ? 1 : undefined,
    });
  });
  if (options.path !== undefined)
    run.call.addArtifact({ path: options.path, format: type, base64 });
  return base64;
}

export const captureHandlers: Handlers<typeof captureCommands> = {
  "page.screenshot": ({ page, options }, progress, run) =>
    screenshot(progress, run, run.tab(page), options),
  "element.screenshot"({ target: spec, options }, progress, run) {
    const target = run.target(spec);
    return screenshot(progress, run, target.tab, options, target);
  },
  async "page.pdf"({ page, options }, progress, run) {
    const base64 = await printPdf(progress, run.tab(page), options);
    if (options.path !== undefined)
      run.call.addArtifact({ path: options.path, format: "pdf", base64 });
    return base64;
  },
};
