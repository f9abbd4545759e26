/**
 * A tool is not told its model, and the SDK sends as JSON whatever a provider or a caller does not
 * know to be an image. So an image is one only on its way to the model, and any copy has a note.
 */
import type { CallResult } from "@stagehand-facade/core/client";
import type { ToolResultPart } from "ai";

export type Part = Extract<ToolResultPart["output"], { type: "content" }>["value"][number];

const ONLY_TEXT =
  "The image was left out, because this provider takes only text from a tool. Use snapshot instead, and tell the user that the application can wrap its model in withToolImages().";
const NOT_KEPT =
  "The image was not kept in the saved conversation. If you need it, take another. If that is left out too, tell the user that the application can set keepImages.";

function withNotes(parts: Iterable<Part>, text: string): Part[] {
  return Array.from(parts, (part) => (part.type === "text" ? part : { type: "text", text }));
}

/**
 * A provider that takes only text from a tool sends `JSON.stringify(parts)`. Only then are the parts
 * the root, with an empty key: a message that is forwarded to a gateway is whole.
 */
export class Parts extends Array<Part> {
  toJSON(key: string): Part[] {
    return key === "" ? withNotes(this, ONLY_TEXT) : Array.from(this);
  }
}

/** The SDK and its providers read parts with `map` or a loop, and a clone copies the elements. */
export function unsavedParts(parts: Parts): Part[] {
  return Object.defineProperties(withNotes(parts, NOT_KEPT), {
    map: { value: parts.map.bind(parts) },
    toJSON: { value: (key: string) => withNotes(parts, key === "" ? ONLY_TEXT : NOT_KEPT) },
    [Symbol.iterator]: { value: () => parts.values() },
  });
}

/** `convertToModelMessages` sends the JSON of an output, unless it is given the tools. */
export function unsavedResult(result: CallResult): CallResult {
  const toJSON = { value: () => ({ type: "text", text: NOT_KEPT }) };
  const content = result.content.map((part) =>
    part.type === "text" ? part : Object.defineProperties({ ...part }, { toJSON }),
  );
  return { ...result, content };
}
