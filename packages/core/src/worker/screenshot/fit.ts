import { fromBase64, toBase64 } from "../../protocol/bytes.ts";

export interface Picture {
  /** Base64. */
  data: string;
  mimeType: string;
}

const QUALITIES = [80, 60, 40, 25];
/** Once the lowest quality is not enough, each step takes this share of the sides. */
const SHRINK = 0.75;
const MIN_SIDE_PX = 16;

/** Brings a picture within `bytes` of base64, by lowering its quality and only then its size. */
export async function fitBytes(
  picture: Picture,
  bytes: number,
  topQuality = 100,
): Promise<(Picture & { scale?: number }) | undefined> {
  if (picture.data.length <= bytes) return picture;
  const source = fromBase64(picture.data);
  const bitmap = await createImageBitmap(new Blob([source], { type: picture.mimeType }));
  try {
    for (
      let scale = 1;
      Math.max(bitmap.width, bitmap.height) * scale >= MIN_SIDE_PX;
      scale *= SHRINK
    ) {
      const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
      const canvas = new OffscreenCanvas(width, height);
      canvas.getContext("2d")?.drawImage(bitmap, 0, 0, width, height);
      for (const quality of scale === 1 ? QUALITIES : QUALITIES.slice(-1)) {
        const blob = await canvas.convertToBlob({
          type: "image/jpeg",
          quality: Math.min(quality, topQuality) / 100,
        });
        if (Math.ceil(blob.size / 3) * 4 <= bytes)
          return {
            data: toBase64(new Uint8Array(await blob.arrayBuffer())),
            mimeType: blob.type,
            scale,
          };
      }
    }
    return undefined;
  } finally {
    bitmap.close();
  }
}
