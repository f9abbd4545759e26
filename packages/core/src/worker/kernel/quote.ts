/** Text from a page as one quoted line, so that it cannot pass for our own words. */
export function quote(text: string, maxChars = 200): string {
  const shown = text.length > maxChars ? `${text.slice(0, maxChars).toWellFormed()}…` : text;
  return JSON.stringify(shown).replaceAll(/[\u0085\u2028\u2029]/g, " ");
}
