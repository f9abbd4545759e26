export interface CodeBlock {
  language: string;
  code: string;
  /** How many lines of the page come before the code. */
  offset: number;
}

const FENCE = /^([ \t]*)(`{3,})(\w*).*\n([^]*?)^[ \t]*\2[ \t]*$/gm;

export function codeBlocks(markdown: string): CodeBlock[] {
  return [...markdown.matchAll(FENCE)].map(
    ({ index, 1: indent = "", 3: language = "", 4: code = "" }) => ({
      language,
      code: code.replaceAll(new RegExp(`^${indent}`, "gm"), ""),
      offset: markdown.slice(0, index).split("\n").length,
    }),
  );
}
