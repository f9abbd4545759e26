import { Codex } from "@openai/codex-sdk";
import { facadeConfig } from "@stagehand-facade/codex";
import { createFacadePool, facadeTools } from "@stagehand-facade/core";
import { serveHttp } from "@stagehand-facade/mcp";
import { expect, test } from "vitest";
import { isolateCodex, startModelServer } from "../model-server/index.ts";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";

function startThread({ options, thread }, config, variables) {
  const env = { ...options.env, ...variables };
  return new Codex({ ...options, env, config: { ...options.config, ...config } }).startThread(
    thread,
  );
}

test("the server is passed the variables that it needs, by name", async () => {
  const config = facadeConfig({ args: ["--secret", "TEA_PASSWORD=localhost"] });
  const { env, env_vars } = config.mcp_servers.browser;
  expect(env).toBeUndefined();
  for (const name of ["CODEX_API_KEY", "OPENAI_API_KEY", "BROWSERBASE_API_KEY"])
    expect(env_vars).not.toContain(name);

  await using model = await startModelServer(() => ({ text: "Done." }));
  using isolated = isolateCodex(model.url);
  const variables = { TEA_PASSWORD: "oolong-1234", STAGEHAND_FACADE_NO_CODE: "1" };
  await startThread(isolated, config, variables).run("Hello.");
  const [request] = model.requests;
  expect(JSON.stringify(request)).toContain("TEA_PASSWORD");
  expect(JSON.stringify(request)).not.toContain("oolong-1234");
  const [run] = facadeTools({ allowCode: false });
  expect(request.tools.find(({ name }) => name === "run").description).toContain(run.description);
});

test("with full access Codex approves no step by itself", async () => {
  await using site = await startTeaRoom();
  const actions = [{ op: "goto", url: `${site.url}/order?tea=unasked` }];
  await using model = await startModelServer(({ results }) =>
    results.length === 0
      ? { calls: [{ name: "run", input: { actions } }] }
      : { text: results[0].text },
  );
  using isolated = isolateCodex(model.url);
  const thread = { ...isolated.thread, sandboxMode: "danger-full-access" };
  const config = facadeConfig({ args: [...new MarkedBrowsers().flags, "--approve=goto"] });
  const { CHROME_PATH } = process.env;
  const turn = await startThread(
    { ...isolated, thread },
    config,
    CHROME_PATH && { CHROME_PATH },
  ).run("Order tea.");
  expect(turn.finalResponse).toContain("Failed (denied)");
  expect(site.orders).toEqual([]);
});

test("a bad flag is refused before Codex starts", () => {
  expect(() => facadeConfig({ args: ["--heded"] })).toThrow("There is no flag --heded");
});

test("over HTTP, a browser outlasts a turn", async () => {
  await using pool = createFacadePool({
    allowPrivate: true,
    browser: { args: new MarkedBrowsers().args },
  });
  await using server = await serveHttp(pool, { token: "tea-token" });
  const code =
    "return 'visit ' + await page.evaluate(() => (window.visits = (window.visits ?? 0) + 1))";
  await using model = await startModelServer(({ prompt, results }) =>
    results.length < prompt.match(/Count a visit/g).length
      ? { calls: [{ name: "run", input: { code } }] }
      : { text: results.at(-1).text },
  );
  using isolated = isolateCodex(model.url);
  const config = facadeConfig({ url: `${server.url}/tea`, tokenVariable: "TEA_TOKEN" });
  const thread = startThread(isolated, config, { TEA_TOKEN: "tea-token" });
  expect((await thread.run("Count a visit.")).finalResponse).toContain("visit 1");
  expect((await thread.run("Count a visit.")).finalResponse).toContain("visit 2");
});
