import { expect, test } from "vitest";
import { WorkerClient } from "../../host/transport/worker-client.ts";
import { createInbox } from "./inbox.ts";

function randomFrom(seed: number) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

test.each([1, 2, 3, 4, 5, 6])(
  "frames that are dropped or repeated change neither request nor reply (seed %i)",
  async (seed) => {
    const random = randomFrom(seed * 7919);
    const words = ["plain ", '"quoted" ', "é", "😀"];
    const text = Array.from(
      { length: 40 + Math.floor(random() * 40) },
      (_, at) => at + words[Math.floor(random() * words.length)].repeat(6_000),
    ).join("");
    const handled: string[] = [];
    const inbox = createInbox(async (request) => {
      handled.push(JSON.parse(request).input);
      return JSON.stringify({ kind: "outcome", value: text });
    });
    let [faultsInRow, faults] = [0, 0];
    const stagehand = {
      browser: { context: { activePage: async () => ({}) } },
      async experimentalBatch(_callback, frame) {
        const fault = faultsInRow < 2 ? Math.floor(random() * 4) : 3;
        faultsInRow = fault < 2 ? faultsInRow + 1 : 0;
        if (fault < 3) faults++;
        if (fault === 0) throw new Error("The frame was dropped.");
        const [answer] = await Promise.all([
          inbox(frame, "tab"),
          fault === 2 && inbox(frame, "tab"),
        ]);
        if (fault === 1) throw new Error("Its answer was dropped.");
        return answer;
      },
    };
    const client = new WorkerClient(stagehand, { signal: new AbortController().signal }, false);
    const reply = await client.request({ op: "tool", input: text }, { timeoutMs: 60_000 });
    expect(faults).toBeGreaterThan(0);
    expect(reply.value === text).toBe(true);
    expect(handled.map((input) => input === text)).toEqual([true]);
  },
);

test("a gap in a request is refused, and a request whose reply is gone is not handled again", async () => {
  let handled = 0;
  const inbox = createInbox(async () => String(++handled));
  const send = (id: string, offset = 0) => inbox({ runtime: "", id, offset, text: "{}" }, "tab");
  await expect(send("gap", 5)).rejects.toThrow("lacks a frame");
  for (const id of ["a", "b", "c"]) await send(id);
  await expect(send("a")).rejects.toThrow("already answered");
  expect(handled).toBe(3);
});
