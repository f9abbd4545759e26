import { readFileSync } from "node:fs";
import { join } from "node:path";
import { codeBlocks } from "../src/markdown.ts";
import { root } from "../src/workspace.ts";

const blocks = codeBlocks(readFileSync(join(root, "README.md"), "utf8"));

/** The README's first block in that language that matches, exactly as a reader would copy it. */
export function fromReadme(language: "sh" | "ts", pattern: RegExp) {
  const block = blocks.find((each) => each.language === language && pattern.test(each.code));
  if (!block) throw new Error(`README.md has no ${language} block that matches ${pattern}.`);
  return block.code;
}
