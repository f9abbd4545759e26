import { expect, test } from "vitest";
import { watchWarnings } from "../../../test/support/warnings.ts";
import { MemoryLogins } from "./memory-logins.ts";

const stateOf = (value: string) => ({ cookies: [{ name: "sid", value }], origins: [] });

test("each key has its own login, and the one used longest ago is dropped with a warning", () => {
  const warnings = watchWarnings();
  const logins = new MemoryLogins(150);
  const store = logins.startingFrom(stateOf("initial"));
  for (const key of ["ann", "bob", "cy"]) store.save(key, stateOf(key));
  expect(["ann", "bob"].map((key) => store.load(key))).toEqual([
    stateOf("initial"),
    stateOf("bob"),
  ]);
  logins.forget("bob");
  expect(store.load("bob")).toEqual(stateOf("initial"));
  expect(warnings()).toEqual([expect.stringContaining('"ann"')]);
  expect(() => store.save("cy", stateOf("x".repeat(200)))).toThrow("too large");
});
