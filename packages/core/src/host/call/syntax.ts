import { Script } from "node:vm";
import { fill, messages } from "../../contract/messages.ts";
import { messageOf, syntaxError } from "../errors.ts";

/**
 * Only `,` or `}` can follow a method, and neither can follow a declaration. So code that closes
 * the wrapper, to carry on outside it, fails in one of the two.
 */
const WRAPPERS = [
  ["async function run() {", "}"],
  ["({ async run() {", "} })"],
] as const;

const IMPORT = /^[ \t]*import[\s"'*{]/m;
/** Only as the first statement: further down it may be text, or code for a page's own loader. */
const REQUIRE = /^(?:\s|\/\/.*\n)*(?:(?:const|let|var)\b[^=;]+=\s*)?require\s*\(/;

/** Compiles the code, and never runs it. */
export function checkSyntax(code: string): void {
  const modules = (): Error => syntaxError("modules_unavailable", messages.modules_unavailable);
  for (const [open, close] of WRAPPERS) {
    try {
      new Script(`${open}\n${code}\n${close}`, { filename: "code", lineOffset: -1 });
    } catch (error) {
      const lines = code.split("\n");
      const line = Number(/^code:(\d+)/.exec((error as Error).stack ?? "")?.[1]);
      if (IMPORT.test(lines[line - 1] ?? "")) throw modules();
      // Past the last line, V8 names a token of the wrapper, which the model never wrote.
      const reason =
        line > lines.length
          ? "a bracket or quote is left open or closed twice"
          : `${messageOf(error)}${line ? ` (line ${line})` : ""}`;
      throw syntaxError("syntax_error", fill(messages.syntax_error, { reason }));
    }
  }
  if (REQUIRE.test(code)) throw modules();
}
