/** Gives JSON a line for each record, so that `find` gives whole records and no more. */

const LINE_CHARS = 1_000;
const JSON_STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;
const JSON_PLACES = new RegExp(String.raw`${JSON_STRING}|(?<=[\]}],) ?(?=[[{"])`, "g");

function unescaped(literal: string): string {
  try {
    return JSON.stringify(JSON.parse(literal));
  } catch {
    return literal;
  }
}

/** Each record gets a line, and `\u00fc` its letter. Parsing it whole would round large numbers. */
export function jsonLines(line: string): string {
  return line.replaceAll(JSON_PLACES, (match) => {
    if (match.startsWith('"')) return match.includes("\\u") ? unescaped(match) : match;
    return line.length > LINE_CHARS ? "\n" : match;
  });
}
