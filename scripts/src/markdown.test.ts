import { expect, test } from "vitest";
import { codeBlocks } from "./markdown.ts";

test("finds each block with its place, also in a list, and none inside another", () => {
  const page = "# A\n```ts\na\n```\n- b\n  ```sh title\n  b\n  ```\n````md\n```ts\nc\n```\n````\n";
  expect(codeBlocks(page)).toEqual([
    { language: "ts", code: "a\n", offset: 2 },
    { language: "sh", code: "b\n", offset: 6 },
    { language: "md", code: "```ts\nc\n```\n", offset: 9 },
  ]);
});
