import { fromBase64, toBase64 } from "../../protocol/bytes.ts";
import type { Box } from "../../protocol/geometry.ts";
import type { Encoding } from "./shoot.ts";

export function bitmapOf(base64: string): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([fromBase64(base64)]));
}

/** A part of a finished picture in base64, with `covers` painted over. Boxes are in its own pixels. */
export async function redraw(
  bitmap: ImageBitmap,
  part: Box,
  { type, quality = 80, ratio = 1 }: Encoding,
  covers: Box[] = [],
): Promise<string> {
  const [width = 1, height = 1] = [part.width, part.height].map((side) =>
    Math.max(Math.round(side * ratio), 1),
  );
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.scale(width / part.width, height / part.height);
  context.translate(-part.x, -part.y);
  [context.imageSmoothingQuality, context.fillStyle] = ["high", "#333"];
  context.drawImage(bitmap, 0, 0);
  for (const box of covers) context.fillRect(box.x, box.y, box.width, box.height);
  const blob = await canvas.convertToBlob({ type: `image/${type}`, quality: quality / 100 });
  return toBase64(new Uint8Array(await blob.arrayBuffer()));
}
