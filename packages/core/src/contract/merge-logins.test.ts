import { expect, test } from "vitest";
import { mergeLogins } from "./merge-logins.ts";

const cookie = (value, expires = 1) => ({ name: "sid", domain: "a", path: "/", value, expires });
const stateOf = (value) => ({
  cookies: value ? [cookie(value)] : [],
  origins: value
    ? [
        {
          origin: "https://a",
          localStorage: [{ name: "token", value }],
          indexedDB: [{ name: "auth", stores: [value] }],
        },
      ]
    : [],
});

test.each([
  ["an idle browser keeps another's sign-in", "", "", "theirs", "theirs"],
  ["an idle browser keeps another's renewal", "old", "old", "theirs", "theirs"],
  ["an idle browser keeps another's sign-out", "old", "old", "", ""],
  ["a sign-in is saved", "", "mine", "", "mine"],
  ["a sign-out is saved", "old", "", "old", ""],
  ["a sign-out leaves another's newer sign-in", "old", "", "theirs", "theirs"],
  ["of two sign-ins the later wins", "old", "mine", "theirs", "mine"],
])("%s", (_, before, mine, stored, merged) => {
  expect(mergeLogins(stateOf(before), stateOf(mine), stateOf(stored))).toEqual(stateOf(merged));
});

test("a later expiry is saved, but does not bring an old sign-in back", () => {
  const [before, mine] = [1, 2].map((at) => ({ cookies: [cookie("old", at)], origins: [] }));
  expect(mergeLogins(before, mine, before).cookies).toEqual([cookie("old", 2)]);
  expect(mergeLogins(before, mine, stateOf("new")).cookies).toEqual([cookie("new")]);
});

test("sign-ins to different sites are both kept", () => {
  const other = { ...cookie("b"), domain: "b" };
  const merged = mergeLogins(undefined, stateOf("a"), { cookies: [other], origins: [] });
  expect(merged).toEqual({ ...stateOf("a"), cookies: [cookie("a"), other] });
});
