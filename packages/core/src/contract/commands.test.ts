import { expect, test } from "vitest";
import { commands } from "./commands.ts";

test("each command's words are its fields, and hold all that are required", () => {
  for (const { name, words, fields } of commands()) {
    const names = (some) => some.map((field) => field.name);
    expect(names(fields), name).toEqual(expect.arrayContaining(words));
    expect(words, name).toEqual(
      expect.arrayContaining(names(fields.filter(({ required }) => required))),
    );
  }
});
