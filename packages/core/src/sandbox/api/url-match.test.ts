import { expect, test } from "vitest";
import { urlMatches } from "./url-match.ts";

test.each([
  ["**/*.js", "http://a/b/c.js", true],
  ["http://a/*.js", "http://a/b/c.js", false],
  ["http://a/**/c.js", "http://a/c.js", true],
  ["**/*.{png,jpg}", "http://a/b.jpg", true],
  ["**/a,b", "http://a/a,b", true],
  ["**/find?q=1", "http://a/findXq=1", false],
  ["**/\\*", "http://a/b", false],
  ["HTTP://Shop.Test", "http://shop.test/", true],
  ["", "http://a/", true],
])("the glob %j against %s is %s", (glob, url, matches) => {
  expect(urlMatches(url, glob)).toBe(matches);
});

test("a global regular expression matches every time", () => {
  const pattern = /cart/g;
  expect([1, 2].map(() => urlMatches("http://a/cart", pattern))).toEqual([true, true]);
});

test("a function gets a URL, and is not asked about what is none", () => {
  expect(urlMatches("http://a/?n=1", (url) => url.searchParams.has("n"))).toBe(true);
  expect(urlMatches("", () => true)).toBe(false);
});

test.each(["**/{a", "**/a}", "**/{a,{b}}"])("the glob %j is refused", (glob) => {
  expect(() => urlMatches("http://a/", glob)).toThrow("Invalid glob");
});
