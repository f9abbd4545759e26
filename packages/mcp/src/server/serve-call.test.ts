import { expect, test, vi } from "vitest";
import { success } from "../common/results.ts";
import { serveCall } from "./serve-call.ts";

/** Serves one call of a scripted facade, which takes one step. */
async function serve(_meta?: object) {
  const notify = vi.fn(async () => {});
  let followed = false;
  const facade = {
    async call(_name, _input, { onStep }) {
      followed = onStep !== undefined;
      onStep?.({ kind: "goto", url: "http://shop.test/" });
      return success("Done.");
    },
  };
  const mcpReq = { _meta, notify, signal: new AbortController().signal, requestState() {} };
  await serveCall({ facade, key: "" } as any, { name: "run", input: {} }, { mcpReq } as any, {});
  return { followed, told: notify.mock.calls.flat() };
}

test("steps are followed only for a client that asks for progress", async () => {
  expect(await serve()).toEqual({ followed: false, told: [] });
  expect(await serve({ progressToken: 0 })).toMatchObject({
    followed: true,
    told: [{ params: { progressToken: 0, message: expect.stringContaining("shop.test") } }],
  });
});
