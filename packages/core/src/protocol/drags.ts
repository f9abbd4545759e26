import type { Point } from "./geometry.ts";

/** What has become of the element that a drag picked up. Its text is raw. */
export type DragOutcome =
  /** It is one of a run of like items. `place` counts from 1, and `after` is the text of the one before. */
  | {
      kind: "placed";
      place: number;
      count: number;
      after?: string;
      moved: boolean;
      otherList: boolean;
    }
  | { kind: "shifted"; by: Point }
  /** `unchanged` is for when all the rest of the document is as it was, too. */
  | { kind: "stayed" | "unchanged" | "unknown" };
