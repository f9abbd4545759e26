import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { scriptedStagehand } from "../../../test/guard/scripted-stagehand.ts";
import { token } from "../../../test/support/service.ts";
import {
  connectFacadePool,
  createFacadePool,
  facadeHandler,
  liveViewHandler,
} from "../../index.ts";

/** For each browser that was started, the input that reached it. */
let browsers: object[][];

vi.mock("../browser/launch.ts", () => ({
  launcher: () => ({
    owned: true,
    async acquire() {
      const inputs: object[] = [];
      const id = `tab ${browsers.push(inputs)}`;
      const { stagehand } = scriptedStagehand(async ({ op, order }) => {
        if (op === "saveState") return { outcome: { value: { cookies: [], origins: [] } } };
        if (order?.do === "input") inputs.push(...order.inputs);
        return op === "view" ? { outcome: { value: { version: 1, tabs: [{ id }] } } } : undefined;
      });
      return { stagehand, close: async () => {} };
    },
  }),
}));

beforeEach(() => void (browsers = []));

const address = "https://app.example/any/path?chat=7";
const takeOver = { type: "take-over" };

describe.each(["local", "connected"])("the view of a %s pool", (kind) => {
  async function start() {
    const local = createFacadePool({ max: 2, waitMs: 50 });
    onTestFinished(() => local.close());
    const service = facadeHandler(local, { token });
    const fetch = (url: string, init: RequestInit) => service(new Request(url, init));
    const pool =
      kind === "local" ? local : await connectFacadePool({ url: "http://s.test", token, fetch });
    const handle = liveViewHandler(pool, { keyOf: async ({ headers }) => headers.get("cookie") });
    const post = (cookie: string, body: unknown, headers = {}) =>
      handle(
        new Request(address, {
          method: "POST",
          headers: { cookie, ...headers },
          body: JSON.stringify(body),
        }),
      );
    const next = async (user: string, seen?: object): Promise<any> =>
      (await post(user, { type: "next", seen })).json();
    return { pool, handle, post, next };
  }

  test("needs a key, and takes commands only from its own origin", async () => {
    const { handle, post } = await start();
    expect((await handle(new Request(address))).status).toBe(401);
    expect((await post("", takeOver)).status).toBe(401);
    const page = await handle(new Request(address, { headers: { cookie: "ann" } }));
    expect(page.headers.get("content-security-policy")).toBe("frame-ancestors 'self'");
    expect(await page.text()).toContain("Take over");

    for (const headers of [
      { origin: "https://other.example" },
      { origin: "https://app.example:8443" },
      { origin: "null" },
      { "sec-fetch-site": "same-site" },
    ])
      expect((await post("ann", takeOver, headers)).status).toBe(403);
    expect((await post("ann", { type: "take-over", pad: "x".repeat(2 ** 20) })).status).toBe(413);
    expect(browsers).toEqual([]);

    const proxied = { origin: "https://public.example" };
    for (const headers of [
      { origin: "https://app.example" },
      { ...proxied, "sec-fetch-site": "same-origin" },
      { ...proxied, "x-forwarded-host": "public.example" },
    ])
      expect((await post("ann", takeOver, headers)).status).toBe(200);
    expect((await post("ann", null)).status).toBe(400);
  });

  test("starts no browser, and follows its key from one to the next", async () => {
    const { pool, next } = await start();
    let update = await next("ann");
    expect(update.state).toMatchObject({ phase: "idle", tabs: [] });
    const until = async (state: object) => {
      while (!expect.objectContaining(state).asymmetricMatch(update.state))
        update = await next("ann", update.seen);
    };
    for (const count of [1, 2]) {
      const shown = until({ tabs: [{ id: `tab ${count}` }], phase: "idle" });
      await next("bob");
      expect(browsers).toHaveLength(count - 1);
      await pool.for("ann").warm();
      await shown;
      await Promise.all([until({ phase: "ended" }), pool.release("ann")]);
    }
  });

  test("gives input to its own key's browser, once", async () => {
    const { post } = await start();
    const input = { type: "input", inputs: [{ type: "type", text: "a" }], once: "1" };
    await post("ann", takeOver);
    expect((await post("bob", input)).status).toBe(400);
    await post("bob", takeOver);
    await Promise.all([post("ann", input), post("ann", input)]);
    expect(browsers).toEqual([input.inputs, []]);
    expect(await (await post("cy", takeOver)).text()).toMatch(/^Every browser is in use/);
  });
});
