/** Draws IDs on a finished picture, so that the page never sees them. */
import { fromBase64, toBase64 } from "../../protocol/bytes.ts";
import type { Box } from "../../protocol/geometry.ts";
import type { Encoding } from "./shoot.ts";

export interface Label {
  id: string;
  /** In the document's CSS pixels. */
  box: Box;
}

const FONT_PX = 12;
/** Dark enough for white text. A label has the colour of its control's frame, and neighbours differ. */
const COLOURS = ["#c2185b", "#1550c0", "#1b7a2e", "#8a3fb5", "#b84a00", "#00727d"];

function sharedArea(one: Box, other: Box): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** The place at a control's edge that hides least: of other labels first, and then of controls. */
function placeFor(box: Box, size: Box, picture: Box, labels: Box[], controls: Box[]): Box {
  const { width, height } = size;
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const places = [
    [box.x, box.y - height],
    [right, box.y],
    [box.x - width, box.y],
    [box.x, bottom],
    [right - width, box.y],
    [right - width, bottom - height],
    [box.x, box.y],
  ].map(([x = 0, y = 0]) => ({
    x: Math.min(Math.max(x, 0), picture.width - width),
    y: Math.min(Math.max(y, 0), picture.height - height),
    width,
    height,
  }));
  const hidden = (place: Box, boxes: Box[]): number =>
    boxes.reduce((sum, each) => sum + sharedArea(place, each), 0);
  // A label on a neighbour would pass for that one's, and one on a small control would hide it.
  const others = controls.filter(
    (each) => each !== box && sharedArea(each, box) < box.width * box.height * 0.9,
  );
  const own = Math.min((4 * width * height) / (box.width * box.height), 2);
  const costs = places.map(
    (place) => 8 * hidden(place, labels) + 2 * hidden(place, others) + own * sharedArea(place, box),
  );
  return places[costs.indexOf(Math.min(...costs))] ?? size;
}

/** `png` shows `area`. Gives it with the labels that lie in it, as base64. */
export async function drawLabels(
  png: string,
  area: Box,
  labels: Label[],
  { type, quality = 80 }: Encoding,
): Promise<string> {
  const bitmap = await createImageBitmap(new Blob([fromBase64(png)], { type: "image/png" }));
  const picture = { x: 0, y: 0, width: bitmap.width, height: bitmap.height };
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.drawImage(bitmap, 0, 0);
  bitmap.close();

  const ratio = picture.width / area.width;
  // In a picture that was scaled down, the labels keep their size.
  const unit = Math.max(ratio, 1);
  const shown = labels.filter(({ box }) => sharedArea(box, area) > 0);
  const controls = shown.map(({ box }) => ({
    x: (box.x - area.x) * ratio,
    y: (box.y - area.y) * ratio,
    width: box.width * ratio,
    height: box.height * ratio,
  }));
  const colourOf = (index: number): string => COLOURS[index % COLOURS.length] ?? "#000";
  pen.lineWidth = unit;
  for (const [index, { x, y, width, height }] of controls.entries()) {
    pen.strokeStyle = colourOf(index);
    pen.strokeRect(x + unit / 2, y + unit / 2, width - unit, height - unit);
  }
  pen.font = `bold ${FONT_PX * unit}px sans-serif`;
  pen.textBaseline = "middle";
  const placed: Box[] = [];
  for (const [index, box] of controls.entries()) {
    const id = shown[index]?.id ?? "";
    const size = {
      x: 0,
      y: 0,
      width: pen.measureText(id).width + 4 * unit,
      height: (FONT_PX + 2) * unit,
    };
    const place = placeFor(box, size, picture, placed, controls);
    placed.push(place);
    pen.fillStyle = colourOf(index);
    pen.fillRect(place.x, place.y, place.width, place.height);
    pen.fillStyle = "#fff";
    pen.fillText(id, place.x + 2 * unit, place.y + place.height / 2 + unit);
  }
  const blob = await canvas.convertToBlob({ type: `image/${type}`, quality: quality / 100 });
  return toBase64(new Uint8Array(await blob.arrayBuffer()));
}
