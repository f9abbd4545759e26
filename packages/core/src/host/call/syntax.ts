import { syntaxProblem } from "../../contract/syntax.ts";
import { syntaxError } from "../errors.ts";

export function checkSyntax(code: string): void {
  const problem = syntaxProblem(code);
  if (problem) throw syntaxError(problem.code, problem.message);
}
