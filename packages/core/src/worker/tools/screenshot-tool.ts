import { limits } from "../../contract/limits.ts";
import type { ScreenshotOptions } from "../../contract/tool-inputs.ts";
import type { Box } from "../../protocol/page-api.ts";
import { decodedBytes, type CallContext } from "../browser/call-context.ts";
import { actOp } from "../elements/attempts.ts";
import { inputError } from "../kernel/errors.ts";
import { hint } from "../kernel/hint.ts";
import { fitBytes, type Picture } from "../screenshot/fit.ts";
import { withCamera, type Camera, type Encoding } from "../screenshot/shoot.ts";
import { NOTE } from "../snapshot/escape.ts";
import { IdTarget } from "../snapshot/id-target.ts";
import { explainObstacle } from "./obstacles.ts";
import type { Result } from "./present.ts";
import { readControls, withLabels } from "./screenshot-labels.ts";
import { MIN_RATIO, SeenPage, ratioFor } from "./seen-page.ts";

/** Each image costs a model as much as a page of text. */
const MAX_SLICES = 3;
/** A PNG over this is a photograph, and is sent as JPEG unless PNG was asked for. */
const PLAIN_PNG_BYTES = 750_000;

function describe(area: Box, slices: Box[], top: number, camera: Camera, ratio: number): string {
  const { width, height } = slices[0] ?? area;
  if (area === camera.viewport && slices.length === 1) {
    const more =
      camera.page.height > height + 1
        ? `, at y=${Math.round(area.y)} of a ${camera.page.height} px page`
        : "";
    return `Screenshot of the viewport, ${Math.round(width * ratio)}×${Math.round(height * ratio)}${more}.`;
  }
  const bottom = top + slices.reduce((sum, slice) => sum + slice.height, 0);
  const [above, below] = [top - area.y, area.y + area.height - bottom];
  const subject = camera.element ? "element" : "page";
  const lines = [
    `Screenshot of the ${subject}, ${area.width}×${area.height}${slices.length > 1 ? `, in ${slices.length} slices from top to bottom` : ""}.`,
  ];
  if (above > 0)
    lines.push(`${NOTE}It starts where the page is scrolled to. ${above} px above are not shown.`);
  if (below > 0) {
    const scroll = hint.action({ op: "scroll", dy: Math.round(bottom - camera.viewport.y) });
    lines.push(
      `${NOTE}${below} px below are left out. For more, run the action ${scroll}, then take ${hint.tool("screenshot", { fullPage: true })}.`,
    );
  }
  if (width < area.width) lines.push(`${NOTE}${area.width - width} px on the right are left out.`);
  return lines.join("\n");
}

async function forModel(
  call: CallContext,
  camera: Camera,
  area: Box,
  options: ScreenshotOptions,
  encoding: Encoding,
): Promise<Result> {
  const side = limits.imageSidePx;
  const width = Math.min(area.width, side / MIN_RATIO);
  const ratio = ratioFor(width);
  const step = Math.floor(side / ratio);
  const overflows = area === camera.page && area.height > step * MAX_SLICES;
  const top = overflows ? Math.round(camera.viewport.y) : area.y;
  const end = area.y + area.height;
  const slices: Box[] = [];
  for (let y = top; y < end && slices.length < MAX_SLICES; y += step)
    slices.push(
      area.height <= step && width === area.width
        ? area
        : { x: area.x, y, width, height: Math.min(step, end - y) },
    );

  const budget = call.settings.imageBase64Bytes;
  const share = Math.floor(budget / slices.length);
  const images: Picture[] = [];
  let shownRatio = ratio;
  for (const slice of slices) {
    const shot = {
      data: await camera.shoot(slice, { ...encoding, ratio }),
      mimeType: `image/${encoding.type}`,
    };
    const bytes = options.type ? share : Math.min(share, PLAIN_PNG_BYTES);
    const fitted = await call.progress.race(fitBytes(shot, bytes, options.quality));
    if (!fitted)
      throw inputError(
        "image_too_large",
        `No picture fits in ${budget} bytes. Use snapshot instead.`,
      );
    const { scale = 1, ...image } = fitted;
    shownRatio = ratio * scale;
    images.push(image);
  }
  if (area === camera.viewport) call.tab.feature(SeenPage).sawViewport(area.width, shownRatio);
  const text = describe(area, slices, top, camera, shownRatio);
  return { value: undefined, show: () => text, images };
}

export async function screenshotTool(
  call: CallContext,
  options: ScreenshotOptions,
): Promise<Result> {
  const { progress, tab } = call;
  const type = options.type ?? (options.quality === undefined ? "png" : "jpeg");
  const encoding = { type, quality: options.quality };
  const target = options.id === undefined ? undefined : new IdTarget(options.id, [tab]);
  if (target) {
    await target.check(progress);
    await explainObstacle(progress, call.settings.timeouts.actionMs, target, (step) =>
      actOp(step, target, "await", { state: "visible" }),
    );
  }
  const controls = options.labels ? await readControls(progress, tab) : undefined;
  return withCamera(progress, tab, {}, target, async (plain): Promise<Result> => {
    const camera = controls ? withLabels(progress, tab, plain, controls) : plain;
    const area = camera.element ?? (options.fullPage ? camera.page : camera.viewport);
    tab.feature(SeenPage).sawPage();
    if (call.resultFor === "model") return forModel(call, camera, area, options, encoding);
    const data = await camera.shoot(area, encoding);
    if (decodedBytes(data) > limits.fileBytes) {
      throw inputError(
        "image_too_large",
        `The picture is over ${limits.fileBytes} bytes. Capture a smaller part, or use jpeg.`,
      );
    }
    if (area === camera.viewport)
      tab.feature(SeenPage).sawViewport(area.width, camera.metrics.pixelRatio);
    return { value: { data, mimeType: `image/${type}` } };
  });
}
