import { randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempDir } from "../../../test/support/temp-dir.ts";
import { ArtifactFolder } from "./artifacts.ts";

function setUp() {
  const root = tempDir();
  const artifacts = new ArtifactFolder(root, 8);
  const id = randomUUID();
  return {
    artifacts,
    names: () => readdir(join(root, "downloads")),
    send: (offset: number, text: string, last = false) =>
      artifacts.downloads.savePart({ id, name: "a.txt", offset, base64: btoa(text), last }),
  };
}

test("a download gets its name with its last part, also when parts come twice", async () => {
  const { send, names } = setUp();
  for (const offset of [0, 2, 2]) expect(await send(offset, "ab")).toBe("");
  expect(await names()).toEqual([expect.stringMatching(/^\./)]);
  const path = await send(4, "c", true);
  expect(await send(4, "c", true)).toBe(path);
  expect(await names()).toEqual(["a.txt"]);
  expect(await readFile(path, "utf8")).toBe("ababc");
});

test.each([
  ["leaves a gap", 3, "c", "artifact_write"],
  ["passes the limit", 2, "cdefghi", "artifact_limit"],
])("a part that %s is refused, and leaves no file", async (_name, offset, text, code) => {
  const { send, names } = setUp();
  await send(0, "ab");
  await expect(send(offset, text, true)).rejects.toMatchObject({ code });
  expect(await names()).toEqual([]);
});

test("closing removes an unfinished download", async () => {
  const { send, names, artifacts } = setUp();
  await send(0, "ab");
  await artifacts.downloads.close();
  expect(await names()).toEqual([]);
});

test("only a download can be copied", async () => {
  const { artifacts } = setUp();
  const copy = { path: "b.txt", format: "any", base64: "", copyOf: import.meta.filename } as const;
  await expect(artifacts.write([copy], [])).rejects.toMatchObject({ code: "malformed_reply" });
});
