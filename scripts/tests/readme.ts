import { readFileSync } from "node:fs";
import { join } from "node:path";
import { codeBlocks } from "../src/markdown.ts";
import { root } from "../src/workspace.ts";

const blocks = ["README.md", "docs/install.md"].flatMap((page) =>
  codeBlocks(readFileSync(join(root, page), "utf8")),
);

/** The first block in that language that matches, in the README or its page on installing, exactly as a reader would copy it. */
export function fromReadme(language: "sh" | "ts", pattern: RegExp) {
  const block = blocks.find((each) => each.language === language && pattern.test(each.code));
  if (!block) throw new Error(`The README has no ${language} block that matches ${pattern}.`);
  return block.code;
}
