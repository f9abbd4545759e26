/* oxlint-disable typescript/prefer-for-of */
const HEX = "0123456789abcdef";
const CONTROLS =
  "\0\x01\x02\x03\x04\x05\x06\x07\b\t\n\v\f\r\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f";

function quote(text: string): string {
  let quoted = '"';
  for (let at = 0; at < text.length; at++) {
    const unit = text[at] as string;
    if (unit >= " ") {
      quoted += unit === '"' || unit === "\\" ? `\\${unit}` : unit;
      continue;
    }
    let code = 0;
    while (CONTROLS[code] !== unit) code++;
    quoted += `\\u00${HEX[code >> 4]}${HEX[code & 15]}`;
  }
  return `${quoted}"`;
}

/**
 * An encoded value as JSON. The page's `JSON` will not do: MooTools replaces it, and Prototype gives
 * arrays a `toJSON` that turns them into strings.
 */
export function jsonText(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value !== "object" || value === null) return `${(value as number | null) ?? null}`;
  let text = "";
  if (value instanceof [].constructor) {
    const list = value as unknown[];
    for (let at = 0; at < list.length; at++) text += (at ? "," : "") + jsonText(list[at]);
    return `[${text}]`;
  }
  const own: Record<string, unknown> = { __proto__: null, ...value };
  for (const key in own) text += `${text && ","}${quote(key)}:${jsonText(own[key])}`;
  return `{${text}}`;
}
