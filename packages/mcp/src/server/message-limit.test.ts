import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { limitMessages, MESSAGE_BYTES } from "./message-limit.ts";

test("a message over the limit is refused by its ID, and those around it pass", async () => {
  const params = { id: 99, code: `"id":98}`.repeat(MESSAGE_BYTES / 8) };
  const messages = [{ id: 1 }, { id: 2, params }, { params, id: "three" }, { params }, { id: 5 }];
  const bytes = Buffer.from(messages.map((message) => `${JSON.stringify(message)}\n`).join(""));
  const chunks = Array.from({ length: Math.ceil(bytes.length / 65_521) }, (_, index) =>
    bytes.subarray(index * 65_521, (index + 1) * 65_521),
  );
  const refused = [];
  const passed = Readable.from(chunks).pipe(limitMessages((id) => refused.push(id)));
  expect((await passed.toArray()).join("")).toBe('{"id":1}\n{"id":5}\n');
  expect(refused).toEqual([2, "three", undefined]);
});
