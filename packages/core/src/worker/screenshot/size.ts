/** How large a picture for a model may be. A provider shrinks a larger one, and points read from it then fall short. */
import { limits } from "../../contract/limits.ts";

/** Shrunk further than this, text is no longer legible, so a wider page is cropped. */
export const MIN_RATIO = 0.5;

/** A picture's pixels for each CSS pixel, where an area is pictured whole. */
export function ratioFor({ width, height }: { width: number; height: number }): number {
  const { imageSidePx: side, imageAreaPx: area } = limits;
  if (Math.max(width, height) <= side && width * height <= area) return 1;
  // Each side may be rounded up.
  const most = Math.min(
    side / Math.max(width, height),
    Math.sqrt((area - 2 * side) / (width * height)),
  );
  return Math.floor(width * most) / width || most;
}

/** The ratio, and the height in CSS pixels, of the slices of a tall area that is this wide. */
export function slicesFor(width: number): { ratio: number; step: number } {
  const ratio = Math.min(1, limits.imageSidePx / width);
  const height = Math.min(
    limits.imageSidePx,
    Math.floor(limits.imageAreaPx / Math.ceil(width * ratio)),
  );
  return { ratio, step: Math.floor(height / ratio) };
}
