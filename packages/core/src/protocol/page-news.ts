/** What the page script tells the worker unasked, through a function that only its world has. */
export const NEWS_BINDING = "__stagehandFacadeNews";

export type PageNews =
  /** A message came up in a live region. Its `key` is unique in the document. */
  | { type: "shown"; key: number; text: string; urgent: boolean }
  /** `matters` is false for a status that was only a step on the way, such as "Saving". */
  | { type: "hidden"; key: number; matters: boolean }
  /** The browser refused to submit a form. */
  | { type: "invalid"; field: string; message: string };
