import type { SecretGuard } from "../browser/model.ts";

/** A page may capitalise a secret, and break or space it anywhere. */
function squeezed(text: string): string {
  return text.replaceAll(/[\s\p{Cf}]+/gu, "").toUpperCase();
}

/** The indexes of those pieces of a running text that show a secret, or a part of one that the next completes. */
export function secretTexts(
  texts: string[],
  secrets: Pick<SecretGuard, "values" | "redact">,
): number[] {
  const pieces = texts.map(squeezed);
  const whole = pieces.join("");
  const isSecret = new Uint8Array(whole.length);
  for (const value of secrets.values().map(squeezed).filter(Boolean)) {
    for (let at = whole.indexOf(value); at >= 0; at = whole.indexOf(value, at + 1))
      isSecret.fill(1, at, at + value.length);
  }
  let end = 0;
  return texts.flatMap((text, index) => {
    const own = isSecret.subarray(end, (end += pieces[index]?.length ?? 0));
    return own.includes(1) || secrets.redact(text) !== text ? index : [];
  });
}
