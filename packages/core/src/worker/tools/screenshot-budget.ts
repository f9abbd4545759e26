import type { ScreenshotOptions } from "../../contract/tool-inputs.ts";
import type { CallContext } from "../browser/call-context.ts";
import { inputError } from "../kernel/errors.ts";
import { fitBytes, type Picture } from "../screenshot/fit.ts";

/** Each image costs a model as much as a page of text. */
export const MAX_IMAGES = 5;
/** A PNG over this is a photograph, and is sent as JPEG unless PNG was asked for. */
const PLAIN_PNG_BYTES = 750_000;

/** Makes the pictures of one result share its bytes. `scale` is what became of the last one's sides. */
export async function withinBudget(
  { settings, progress }: CallContext,
  pictures: Picture[],
  { type, quality }: ScreenshotOptions = {},
): Promise<{ images: Picture[]; scale: number }> {
  const budget = settings.imageBase64Bytes;
  const share = Math.floor(budget / pictures.length);
  const images: Picture[] = [];
  let scale = 1;
  for (const picture of pictures) {
    const bytes = type ? share : Math.min(share, PLAIN_PNG_BYTES);
    const fitted = await progress.race(fitBytes(picture, bytes, quality));
    if (!fitted)
      throw inputError(
        "image_too_large",
        `No picture fits in ${budget} bytes. Use snapshot instead.`,
      );
    scale = fitted.scale ?? 1;
    images.push({ data: fitted.data, mimeType: fitted.mimeType });
  }
  return { images, scale };
}
