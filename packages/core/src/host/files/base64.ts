/** The size of the data, without decoding it. */
export function decodedBytes(base64: string): number {
  const padding = base64.endsWith("==") ? 2 : Number(base64.endsWith("="));
  return Math.floor((base64.length * 3) / 4) - padding;
}

/** `Buffer.from` skips what it cannot read, so it cannot be asked. */
export function isBase64(text: string): boolean {
  const rest = text.search(/[^A-Za-z\d+/]/);
  return text.length % 4 === 0 && (rest === -1 || ["=", "=="].includes(text.slice(rest)));
}
