import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { loadCases } from "../load-cases.ts";
import { PAGE_FILE, count, renderPage } from "./render.ts";
import { type Surveyed, surveySandbox } from "./survey.ts";

let classes: Surveyed[];

beforeAll(async () => {
  classes = await surveySandbox();
});

test("the page is up to date", () => {
  const advice = "run `pnpm -C conformance support-page`";
  expect(readFileSync(PAGE_FILE, "utf8"), advice).toBe(renderPage(classes));
});

test("every member works or is refused by name", () => {
  expect(classes.flatMap(({ name, missing }) => missing.map((each) => `${name}.${each}`))).toEqual(
    [],
  );
});

test("at least 85% of the members work, and all of Locator's", () => {
  const { working, all } = count(classes);
  expect(working / all).toBeGreaterThanOrEqual(0.85);
  expect(classes.find(({ name }) => name === "Locator")?.refused).toEqual({});
});

test("no method ignores an option that it does not know", () => {
  expect(
    classes.flatMap(({ name, unchecked }) => unchecked.map((each) => `${name}.${each}`)),
  ).toEqual([]);
});

test("each name that is said to work is used by a case that Playwright recorded", async () => {
  const used = new Set((await loadCases()).flatMap(({ code }) => code.match(/(?<=[."])[\w$]+/g)));
  const unused = classes.flatMap(({ name, working }) =>
    working.filter((each) => !used.has(each)).map((each) => `${name}.${each}`),
  );
  expect(unused).toEqual([]);
});
