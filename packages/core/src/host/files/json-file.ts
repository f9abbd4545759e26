import { readFile } from "node:fs/promises";
import { visit, type JSONVisitor } from "jsonc-parser";
import { errnoOf } from "../errors.ts";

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

/** For many mistakes V8 quotes the text and gives no position. */
function placeOfMistake(text: string): string {
  let place: string | undefined;
  const onError: JSONVisitor["onError"] = (_error, _offset, _length, line, column) =>
    void (place ??= `line ${line + 1} column ${column + 1}`);
  visit(text, { onError }, { disallowComments: true });
  return place ?? "its start";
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
