import { expect, test } from "vitest";
import { matchesDomain, parseDomain } from "./domains.ts";

const matches = (typed: string, url: string) => matchesDomain(new URL(url), parseDomain(typed)!);

test.each([
  ["example.com", "https://example.com/a"],
  [" Example.COM ", "http://example.com:8080/"],
  ["https://example.com/", "wss://EXAMPLE.com./"],
  ["https://example.com/*", "https://user:pass@example.com/"],
  ["example.com.", "https://example.com/"],
  ["*.example.com", "https://a.b.example.com/"],
  ["*://*.example.com/", "https://a.example.com/"],
  [".example.com", "https://www.example.com/"],
  ["*", "https://anything.test/"],
  ["bücher.example", "https://xn--bcher-kva.example/"],
  ["*.BÜCHER.example", "https://www.bücher.example/"],
  ["localhost", "http://localhost:3000/"],
  ["localhost:3000", "http://localhost:3000/"],
  ["example.com:443", "https://example.com/"],
  ["127.0.0.1", "http://2130706433/"],
  ["127.0.0.1", "http://[::ffff:127.0.0.1]/"],
  ["::1", "http://[0:0:0:0:0:0:0:1]/"],
  ["http://[::1]:8080/", "http://[::1]:8080/"],
])("%j covers %s", (typed, url) => expect(matches(typed, url)).toBe(true));

test.each([
  ["example.com", "https://www.example.com/"],
  ["example.com", "https://example.com.other.test/"],
  ["example.com", "https://example.com@other.test/"],
  ["*.example.com", "https://example.com/"],
  ["*.example.com", "https://notexample.com/"],
  ["localhost:3000", "http://localhost:3001/"],
  ["localhost", "http://127.0.0.1/"],
])("%j does not cover %s", (typed, url) => expect(matches(typed, url)).toBe(false));

test.each([
  "",
  " ",
  ".",
  "example.com/shop",
  "a.com, b.com",
  "ex*.com",
  "*example.com",
  "a.*.com",
  "me@example.com",
  "*.127.0.0.1",
  "10.0.0.0/8",
  "a.com:99999",
  "a.com:http",
  "a..com",
])("%j is refused", (typed) => expect(parseDomain(typed)).toBeUndefined());
