/** Shows a model the pictures that its code returned, which as JSON are lists of bytes. */
import { limits } from "../../contract/limits.ts";
import { toBase64 } from "../../protocol/bytes.ts";
import type { CallContext } from "../browser/call-context.ts";
import { ignore } from "../kernel/errors.ts";
import type { Picture } from "../screenshot/fit.ts";
import { bitmapOf, redraw } from "../screenshot/redraw.ts";
import { ratioFor, slicesFor } from "../screenshot/size.ts";
import { MAX_IMAGES, withinBudget } from "./screenshot-budget.ts";
import { SeenPage } from "./seen-page.ts";

/** How a PNG, a JPEG and a WebP begin in base64. */
const SIGNATURE = /^(?:iVBORw0KGg|\/9j\/|UklGR.{7}RUJQ)/;
/** A picture that is more slender than this is sliced, and not shrunk. */
const TALL = 1.5;

function base64Of(value: unknown): string | undefined {
  const { type, data } = (value ?? {}) as { type?: unknown; data?: unknown };
  const isBuffer = type === "Buffer" && Array.isArray(data);
  const base64 = isBuffer ? toBase64(Uint8Array.from(data as number[])) : "";
  return SIGNATURE.test(base64) ? base64 : undefined;
}

/** A picture of the viewport gets the scale of the screenshot tool, so that points mean the same. */
async function scaleOf(
  call: CallContext,
  { width, height }: ImageBitmap,
): Promise<{ ratio: number; step: number }> {
  const view = await call.progress
    .within(1_000, async (step) =>
      (await call.tab.mainFrame.world(step)).call(step, "metrics", undefined),
    )
    .catch(ignore);
  const density =
    view &&
    [view.pixelRatio, 1].find(
      (each) =>
        Math.abs(view.viewport.width * each - width) +
          Math.abs(view.viewport.height * each - height) <
        3,
    );
  if (view && density) {
    const ratio = ratioFor(view.viewport);
    call.tab.feature(SeenPage).sawViewport(view.viewport, ratio);
    return { ratio: (ratio * view.viewport.width) / width, step: height };
  }
  const isTall = height > width * TALL && height > limits.imageSidePx;
  return isTall ? slicesFor(width) : { ratio: ratioFor({ width, height }), step: height };
}

/** `value` with a remark in place of each picture, and the pictures. */
export async function takePictures(
  call: CallContext,
  value: unknown,
): Promise<{ value: unknown; images?: Picture[] }> {
  const pictures: Picture[] = [];
  const show = async (base64: string): Promise<string | undefined> => {
    const bitmap = await bitmapOf(base64).catch(ignore);
    if (!bitmap) return undefined;
    const { width, height } = bitmap;
    const { ratio, step } = await scaleOf(call, bitmap);
    const type = base64.startsWith("/9j/") ? "jpeg" : "png";
    const first = pictures.length + 1;
    let y = 0;
    for (; y < height && pictures.length < MAX_IMAGES; y += step) {
      const part = { x: 0, y, width, height: Math.min(step, height - y) };
      pictures.push({
        data: await redraw(bitmap, part, { type, ratio }),
        mimeType: `image/${type}`,
      });
    }
    bitmap.close();
    if (y === 0) return `A picture, left out since a result has at most ${MAX_IMAGES}`;
    const name =
      pictures.length > first ? `Pictures ${first} to ${pictures.length}` : `Picture ${first}`;
    return `${name}, ${Math.round(width * ratio)}×${Math.round(height * ratio)}${y < height ? `, less its last ${Math.round((height - y) * ratio)} px` : ""}`;
  };
  const visit = async (holder: Record<string, unknown>): Promise<void> => {
    for (const [key, item] of Object.entries(holder)) {
      if (typeof item !== "object" || item === null) continue;
      const base64 = base64Of(item);
      if (base64) holder[key] = (await call.progress.race(show(base64))) ?? item;
      else await visit(item as Record<string, unknown>);
    }
  };
  const root = { value };
  await visit(root);
  return pictures.length > 0
    ? { ...root, images: (await withinBudget(call, pictures)).images }
    : root;
}
