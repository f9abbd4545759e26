import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { launchFacade } from "../facade-driver.ts";
import { PAGE_FILE, count, renderPage } from "./render.ts";
import { type Surveyed, surveySandbox } from "./survey.ts";

let classes: Surveyed[];

beforeAll(async () => {
  const driver = await launchFacade();
  classes = await surveySandbox(driver).finally(() => driver.close());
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
