import { readFile } from "node:fs/promises";
import { errnoOf, messageOf } from "../errors.ts";

/** PowerShell writes UTF-16. JSON starts with ASCII, so a zero byte shows it even with no mark. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

function decode(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const found = encoding === "utf-8" ? "UTF-8 text (it may be Windows-1252)" : "valid UTF-16";
    throw new Error(`it is not ${found}. Save it as UTF-8`);
  }
}

/** Whether the text is JSON, or could become JSON by going on. */
function couldBeJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    const reason = messageOf(error);
    const position = /at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(reason)?.[1];
    return reason.startsWith("Unexpected end") || Number(position) >= text.length;
  }
}

/** For many mistakes V8 quotes the text and gives no position, so the place is searched for. */
function placeOfMistake(text: string): string {
  let [good, bad] = [0, text.length + 1];
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (couldBeJson(text.slice(0, middle))) good = middle;
    else bad = middle;
  }
  const lines = text.slice(0, good).split(/\r\n?|\n/);
  return `line ${lines.length} column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/**
 * Reads a JSON file that may hold secrets, in UTF-8 or UTF-16. An error's message is a reason, such
 * as "it is not valid JSON at line 3 column 1", and never quotes the file. If the file cannot be
 * read, the error has the system's `code`.
 */
export async function readJsonFile(path: string): Promise<unknown> {
  const bytes = await readFile(path).catch((error: unknown) => {
    const code = errnoOf(error);
    throw Object.assign(new Error(`it cannot be read (${code})`), { code });
  });
  const text = decode(bytes);
  if (text.trim() === "") throw new Error("it is empty");
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`it is not valid JSON at ${placeOfMistake(text)}`);
  }
}
