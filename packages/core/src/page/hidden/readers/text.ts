/** The reader of text files. */
import { chardet } from "jschardet";
import type { Block, FileContent } from "../../../protocol/documents.ts";
import { delimitedBlocks } from "./delimited.ts";
import { jsonLines } from "./json-lines.ts";
import { refusal } from "./reading.ts";

/**
 * What can be told apart by the bytes alone. Among the alphabets of one byte a letter, a file with a
 * few accents or a pound sign is as often taken for Polish or Russian, so only one of those is here.
 */
const ENCODINGS = [
  "ascii",
  "utf-8",
  "utf-8-sig",
  "utf-16",
  "utf-16-le",
  "utf-16-be",
  "cp1252",
  "shift_jis_2004",
  "euc_jis_2004",
  "gb18030",
  "big5hkscs",
  "euc_kr",
];

/** A tenth of random bytes are control characters. A database's export may have a stray one. */
const BINARY_SHARE = 0.03;

/** `readAsText` follows a byte order mark before the charset that it is given. */
export function decode(
  bytes: Uint8Array<ArrayBuffer>,
  declared: string | undefined,
): Promise<string> {
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(
      new Blob([bytes]),
      declared ?? chardet.detect(bytes, options).encoding ?? undefined,
    );
  });
}

function blocksOf(text: string, name: string): Block[] {
  if (!text.trim()) return [];
  if (/\.(?:\w*json|jsonl|har)$/i.test(name))
    return [{ kind: "text", text: text.trimEnd().split("\n").map(jsonLines).join("\n") }];
  return (
    delimitedBlocks(text, /\.(?:[ctp]sv|tab|xls)$/i.test(name)) ?? [
      { kind: "text", text: text.trimEnd() },
    ]
  );
}

export function read(decoded: string, name: string): FileContent {
  const start = decoded.slice(0, 10_000);
  if (
    start.replaceAll(/[^\p{Cc}]|\s/gu, "").length > BINARY_SHARE * start.length + 1 &&
    decoded.includes("\0")
  )
    throw refusal("is no text, and none of PDF, xlsx, xls, ods, docx, pptx and zip");
  const [, claimed] = /\.(pdf|xlsx|ods|docx|pptx|zip)$/i.exec(name) ?? [];
  const notes = [
    claimed && `This file is broken: despite its name, it is no ${claimed.toUpperCase()}.`,
    decoded.includes("\uFFFD") && "Each \uFFFD is a character that could not be read.",
  ];
  const blocks = blocksOf(decoded.replaceAll(/\r\n?/g, "\n"), name);
  return { kind: "text", sections: [{ blocks }], note: notes.filter(Boolean).join(" ") };
}
