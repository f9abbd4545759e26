/** What a page puts inside a canvas for those who cannot see it. None of it has a place on the screen, so it is only text. */
import { tidy } from "./dom.ts";
import { asRow } from "./grids.ts";
import type { Line } from "./lines.ts";

const APOLOGY = /browser.*(support|canvas)|support.*canvas|canvas.*support/i;
const INLINE = /^(a|b|i|em|strong|span|code|label)$/;

function lineOf(text: string, source: Element): Line[] {
  const words = tidy(text).trim();
  return words && !APOLOGY.test(words) ? [{ depth: 0, parts: [words], source }] : [];
}

function wordsOf(element: Element): string {
  const text =
    element.textContent.trim() || (element.ariaLabel ?? element.getAttribute("alt") ?? "");
  return element.ariaSelected === "true" ? `${text} (selected)` : text;
}

export function readFallback(canvas: Element, element: Element = canvas): Line[] {
  if (element.matches("script, style, [hidden]")) return [];
  const children = [...element.children];
  if (element.matches("tr, [role=row]"))
    return asRow(children.map((cell) => ({ lines: lineOf(wordsOf(cell), canvas), column: 0 })));
  if (children.every(({ localName }) => INLINE.test(localName)))
    return lineOf(element === canvas ? canvas.textContent : wordsOf(element), canvas);
  return [...element.childNodes].flatMap((child) =>
    child instanceof Element
      ? readFallback(canvas, child)
      : child instanceof Text
        ? lineOf(child.data, canvas)
        : [],
  );
}
