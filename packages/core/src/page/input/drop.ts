import type { Point } from "../../protocol/geometry.ts";
import type { Dropped } from "../../protocol/page-api.ts";
import { transferOf } from "./transfer.ts";

/** Plays a drag from outside the browser. The protocol could only drop files that are on its disk. */
export function drop(element: Element, { x, y }: Point, { files, data }: Dropped): void {
  const dataTransfer = transferOf(files);
  for (const [type, value] of Object.entries(data)) dataTransfer.setData(type, value);
  const init = { bubbles: true, cancelable: true, composed: true, clientX: x, clientY: y };
  const fire = (type: string): boolean =>
    element.dispatchEvent(new DragEvent(type, { ...init, dataTransfer }));

  fire("dragenter");
  const accepted = !fire("dragover");
  fire(accepted ? "drop" : "dragleave");
  if (!accepted) {
    throw new Error(
      "Drop target did not accept the drop: its dragover handler did not call preventDefault(). Try setInputFiles() on the page's file input.",
    );
  }
}
