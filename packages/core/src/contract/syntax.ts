import { parse } from "acorn";
import { fill, messages } from "./messages.ts";

export interface SyntaxProblem {
  code: "syntax_error" | "modules_unavailable";
  message: string;
}

const OPEN = "async function run() {\n";
const CLOSE = "\n}";
const UNBALANCED = "a bracket or quote is left open or closed twice";

const IMPORT = /^[ \t]*import[\s"'*{]/;
/** Only as the first statement: further down it may be text, or code for a page's own loader. */
const REQUIRE = /^(?:\s|\/\/.*\n)*(?:(?:const|let|var)\b[^=;]+=\s*)?require\s*\(/;
const MODULES: SyntaxProblem = {
  code: "modules_unavailable",
  message: messages.modules_unavailable,
};

function refuse(reason: string): SyntaxProblem {
  return { code: "syntax_error", message: fill(messages.syntax_error, { reason }) };
}

/** Names the token that `rest` starts with. A literal is not quoted, since it may hold a secret. */
function unexpected(rest: string): string {
  if (/^["'`]/.test(rest)) return "Unexpected string";
  if (/^\d/.test(rest)) return "Unexpected number";
  return `Unexpected token '${/^(?:[\w$]{1,40}|.)/su.exec(rest)?.[0]}'`;
}

function explain(error: Error & { pos?: number }, code: string): SyntaxProblem {
  const at = (error.pos ?? OPEN.length) - OPEN.length;
  // Past the end, the parser names a token of the wrapper, which the model never wrote.
  if (at >= code.length) return refuse(UNBALANCED);
  const line = code.slice(0, at).split("\n").length;
  if (IMPORT.test(code.split("\n")[line - 1] ?? "")) return MODULES;
  const said = error.message.replace(/ \(\d+:\d+\)$/, "");
  return refuse(
    `${said === "Unexpected token" ? unexpected(code.slice(at)) : said} (line ${line})`,
  );
}

/**
 * Why `code` is not the body of an async function, if it is not. The parser is a library and not
 * the engine's own, so that every host refuses the same code in the same words.
 */
export function syntaxProblem(code: string): SyntaxProblem | undefined {
  try {
    const { body } = parse(OPEN + code + CLOSE, { ecmaVersion: "latest" });
    // The code closed the wrapper, to carry on outside it.
    if (body.length > 1) return refuse(UNBALANCED);
  } catch (error) {
    return explain(error as Error, code);
  }
  return REQUIRE.test(code) ? MODULES : undefined;
}
