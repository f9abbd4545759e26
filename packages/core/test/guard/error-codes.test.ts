import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const source = new URL("../../src/", import.meta.url);
const page = readFileSync(new URL("../../../../docs/errors.md", import.meta.url), "utf8");

/** A code is the first argument of an error or of its factory, a `code` field, or one of two. */
const CODE =
  /\b(?:inputError|syntaxError|AbortError|StagehandFacade\w+Error|refus\w*)\(\s*"(\w+)"|\bcode(?:: | = [^;]*?\? )"(\w+)"(?: : "(\w+)")?/g;

test("docs/errors.md lists every error code in the source, and no other", () => {
  const text = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((path) => /^(host|worker|contract)\b.*(?<!\.test)\.ts$/.test(path))
    .filter((path) => !path.endsWith("error-codes.ts"))
    .map((path) => readFileSync(new URL(path, source), "utf8"))
    .join("\n");
  const raised = [...text.matchAll(CODE)]
    .flatMap((match) => match.slice(1))
    // A routine's kinds of text include `code: "code"`.
    .filter((code) => /^[a-z_]+$/.test(code ?? "") && code !== "code");
  const listed = [...page.matchAll(/^\| (`.+?`) +\|.*\| (?:yes|no) +\|/gm)].flatMap(([, codes]) =>
    codes!.match(/\w+/g)!,
  );
  expect(raised.length).toBeGreaterThan(20);
  expect([...new Set(raised)].filter((code) => !listed.includes(code))).toEqual([]);
  const typed = readFileSync(new URL("contract/error-codes.ts", source), "utf8").match(
    /(?<=")\w+(?=")/g,
  );
  expect(new Set(typed), "the type ErrorCode").toEqual(new Set(listed));
  expect(listed.filter((code) => !text.includes(`"${code}"`))).toEqual([]);
});
