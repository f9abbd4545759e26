/** Text that CSS puts before or after an element's own. */
import { ICON_FONT, matches, tidy } from "./dom.ts";
import { TELLING, anyOf, readSheets } from "./sheets.ts";

const STRING = /"((?:[^"\\]|\\.)*)"/gs;
const ESCAPE = /\\(?:([\da-f]{1,6}) ?|(.))/gis;

/** Gives a quick test of whether an element of this tree is worth asking, since asking is slow. */
export function mayGenerateIn(root: Document | ShadowRoot): (element: Element) => boolean {
  const { generating, complete } = readSheets(root);
  if (!complete) return () => true;
  if (generating.length === 0) return () => false;
  const selector = anyOf(generating);
  return (element) => matches(element, selector);
}

function unquote(content: string): string {
  const strings = Array.from(content.matchAll(STRING), ([, text = ""]) => text).join("");
  return strings.replaceAll(ESCAPE, (_, code: string | undefined, mark: string) =>
    code ? String.fromCodePoint(parseInt(code, 16)) : mark,
  );
}

export function generatedText(element: Element, pseudo: "::before" | "::after"): string {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  // A counter's value cannot be read, and the words around it mean little without it.
  if (!content.includes('"') || /(counters?|url|image-set)\(/.test(content)) return "";
  const [shown = "", alternative = ""] = content
    .split(/(?<=") \/ (?=")/)
    .map(unquote)
    .map(tidy);
  const isGlyph = ICON_FONT.test(style.fontFamily.split(",")[0] ?? "");
  const text = !isGlyph && TELLING.test(shown) ? shown : alternative;
  const hidden =
    style.display === "none" ||
    style.visibility !== "visible" ||
    style.opacity === "0" ||
    style.fontSize === "0px";
  if (hidden || !text.trim()) return "";
  return style.display === "inline" && !/^\p{L}/u.test(text) ? text : ` ${text} `;
}
