import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempDir } from "../../../test/support/temp-dir.ts";
import { readJsonFile } from "./json-file.ts";

test.each([
  ['{\n "a": "hunter2",\n}', "it is not valid JSON at line 3 column 1"],
  ['{\r\n "a": hunter2\r\n}', "it is not valid JSON at line 2 column 7"],
  ['{\n "a": [true, -1.5e3, "\\u00e9",\n ]}', "it is not valid JSON at line 3 column 2"],
  ['{\n "a": “hunter2”}', "it is not valid JSON at line 2 column 7"],
  ['{\n "a": "hunter2"', "it is not valid JSON at line 2 column 16"],
  ['{}\n{"a": "hunter2"}', "it is not valid JSON at line 2 column 1"],
  [" \n", "it is empty"],
  [Buffer.from('{"a": "hünter2"}', "latin1"), /^it is not UTF-8 text .*Windows-1252/],
  [Buffer.from('\ufeff{"a": 1}', "utf16le").subarray(0, -1), /^it is not valid UTF-16/],
])("bad file %# is refused with its place or encoding", async (content, reason) => {
  const path = join(tempDir(), "file.json");
  writeFileSync(path, content);
  const message = typeof reason === "string" ? reason : expect.stringMatching(reason);
  await expect(readJsonFile(path)).rejects.toMatchObject({ message });
});
