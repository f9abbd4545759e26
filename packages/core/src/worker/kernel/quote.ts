const GAP = String.raw`[\s\p{Cf}]*`;
const DIGITS = String.raw`\p{Nd}[\p{Nd}\p{Cf}]*`;
const ID_LIKE = new RegExp(
  `[[［](${GAP}${DIGITS}${GAP}[\\p{Pd}−]${GAP}${DIGITS}${GAP})[\\]］]`,
  "gu",
);

/** Gives other brackets to whatever would pass for an ID. */
export function withoutIds(text: string): string {
  return text.replaceAll(ID_LIKE, "⟦$1⟧");
}

/** Text from a page as one quoted line, so that it cannot pass for our own words. */
export function quote(text: string, maxChars = 200): string {
  const shown = text.length > maxChars ? `${text.slice(0, maxChars).toWellFormed()}…` : text;
  return withoutIds(JSON.stringify(shown).replaceAll(/[\u0085\u2028\u2029]/g, " "));
}
