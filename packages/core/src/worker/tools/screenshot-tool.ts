import { limits } from "../../contract/limits.ts";
import type { ScreenshotOptions } from "../../contract/tool-inputs.ts";
import type { Box } from "../../protocol/geometry.ts";
import { decodedBytes, type CallContext } from "../browser/call-context.ts";
import { actOp } from "../elements/attempts.ts";
import { inputError } from "../kernel/errors.ts";
import { hint } from "../kernel/hint.ts";
import type { Picture } from "../screenshot/fit.ts";
import { withCamera, type Camera, type Encoding } from "../screenshot/shoot.ts";
import { MIN_RATIO, ratioFor, slicesFor } from "../screenshot/size.ts";
import { NOTE } from "../snapshot/escape.ts";
import { IdTarget } from "../snapshot/id-target.ts";
import { explainObstacle } from "./obstacles.ts";
import type { Result } from "./present.ts";
import { MAX_IMAGES, withinBudget } from "./screenshot-budget.ts";
import { screenshotFile } from "./screenshot-file.ts";
import { readControls, withLabels } from "./screenshot-labels.ts";
import { SeenPage } from "./seen-page.ts";

function describe(area: Box, slices: Box[], camera: Camera, ratio: number): string {
  const { y: top, width, height } = slices[0] ?? area;
  if (area === camera.viewport) {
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
  if (camera.element && ratio < 1)
    lines.push(
      `${NOTE}It is shrunk. For an offset in the element, divide its pixels by ${ratio.toFixed(3)}.`,
    );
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

/** The viewport is always one picture. Any other area is cut, so that its text stays legible. */
function slicesOf(camera: Camera, area: Box): { slices: Box[]; ratio: number } {
  if (area === camera.viewport) return { slices: [area], ratio: ratioFor(area) };
  const width = Math.min(area.width, limits.imageSidePx / MIN_RATIO);
  const { ratio, step } = slicesFor(width);
  const overflows = area === camera.page && area.height > step * MAX_IMAGES;
  const top = overflows ? Math.round(camera.viewport.y) : area.y;
  const end = area.y + area.height;
  const slices: Box[] = [];
  for (let y = top; y < end && slices.length < MAX_IMAGES; y += step)
    slices.push({ x: area.x, y, width, height: Math.min(step, end - y) });
  return { slices, ratio };
}

async function forModel(
  call: CallContext,
  camera: Camera,
  area: Box,
  options: ScreenshotOptions,
  encoding: Encoding,
): Promise<Result> {
  const { slices, ratio } = slicesOf(camera, area);
  const shots: Picture[] = [];
  for (const slice of slices) {
    const data = await camera.shoot(slice, { ...encoding, ratio });
    shots.push({ data, mimeType: `image/${encoding.type}` });
  }
  const { images, scale } = await withinBudget(call, shots, options);
  const shownRatio = ratio * scale;
  if (area === camera.viewport) call.tab.feature(SeenPage).sawViewport(area, shownRatio);
  const text = describe(area, slices, camera, shownRatio);
  return { value: undefined, show: () => text, images };
}

export async function screenshotTool(
  call: CallContext,
  options: ScreenshotOptions,
): Promise<Result> {
  const { progress, tab } = call;
  const type = options.type ?? (options.quality === undefined ? "png" : "jpeg");
  const encoding = { type, quality: options.quality };
  if (options.file !== undefined) return screenshotFile(call, options.file, options, encoding);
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
      tab.feature(SeenPage).sawViewport(area, camera.metrics.pixelRatio);
    return { value: { data, mimeType: `image/${type}` } };
  });
}
