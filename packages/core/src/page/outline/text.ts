import type { Context, Drawn } from "./context.ts";
import { tidy } from "./dom.ts";
import type { Lines } from "./lines.ts";

/**
 * Writes the text nodes of one element, or the element itself if it holds nothing else. It reads the
 * style only if a text needs that.
 */
export function textWriter(
  out: Lines,
  { element: parent, style }: Drawn,
  { inControl }: Context,
): (text: Text | Element) => void {
  let keepsSpaces: boolean | undefined;
  let sized: boolean | undefined;
  return (text) => {
    const data = text.textContent;
    const spaced =
      (data.includes("\n") || data.includes("  ")) &&
      (keepsSpaces ??= style.getPropertyValue("white-space-collapse") !== "collapse");
    if (!spaced && !data.trim()) return data ? out.space() : undefined;
    // In a control, such text is the name of an icon.
    if (!inControl && !(sized ??= style.fontSize !== "0px")) return;
    if (!spaced) return out.write(tidy(data), { text, parent, share: 0 });
    const rows = data.split("\n");
    for (const [index, row] of rows.entries()) {
      if (index > 0) out.break();
      out.write(row, { text, parent, share: index / rows.length }, true);
    }
  };
}
