import { lstatSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempDir } from "../../../test/support/temp-dir.ts";
import { readState, writeState } from "./storage-state.ts";

const state: any = {
  cookies: [{ name: "sid", value: "hunter2-é😀", domain: "shop.example", path: "/" }],
  origins: [{ origin: "https://shop.example", localStorage: [], indexedDB: [] }],
};
const json = JSON.stringify(state, undefined, 2);

function file(content: string | Uint8Array) {
  const path = join(tempDir(), "state.json");
  writeFileSync(path, content);
  return path;
}

test.each([
  ["UTF-8 with a mark and CRLF", `\ufeff${json.replaceAll("\n", "\r\n")}`],
  ["UTF-16LE", Buffer.from(`\ufeff${json}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${json}`, "utf16le").swap16()],
  ["UTF-16LE with no mark", Buffer.from(json, "utf16le")],
  ["UTF-16BE with no mark", Buffer.from(json, "utf16le").swap16()],
])("%s loads", async (_, content) => {
  expect(await readState(file(content))).toEqual(state);
});

test.each([
  ["", /is empty/],
  [json.replace('"/"', '"/",'), /not valid JSON at line \d+/],
  ["hunter2", /not valid JSON/],
  [Buffer.from(json, "latin1"), /not UTF-8/],
  [json.replace('"origin"', '"host"'), /origins\.0\.origin/],
  ["null", /not a Playwright storage state/],
])("bad file %# is refused with its cause, and none of its text", async (content, cause) => {
  const path = file(content);
  const { code, message } = await readState(path).catch((error) => error);
  expect(code).toBe("storage_state");
  expect(message).toContain(path);
  expect(message).toMatch(cause);
  expect(message).not.toContain("hunter2");
});

test("saving through a link keeps the link", async () => {
  const target = file("{}");
  symlinkSync(target, `${target}.link`);
  await writeState(`${target}.link`, state);
  expect(lstatSync(`${target}.link`).isSymbolicLink()).toBe(true);
  expect(JSON.parse(readFileSync(target, "utf8"))).toEqual(state);
});
