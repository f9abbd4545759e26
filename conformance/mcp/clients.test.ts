import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, test } from "vitest";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { Executable, run } from "./executable.ts";

const slow = test.runIf(process.env.TEST_TIER === "all");
const PATIENT = { timeout: 120_000 };

const YES = { action: "accept", content: { confirm: true } };

function clientOf(mode, handlers, elicitation = {}) {
  const capabilities = {
    ...(handlers["elicitation/create"] && { elicitation }),
    ...(handlers["roots/list"] && { roots: {} }),
  };
  const client = new Client(
    { name: "test", version: "0" },
    { capabilities, ...(mode && { versionNegotiation: { mode } }) },
  );
  for (const [method, handler] of Object.entries(handlers))
    client.setRequestHandler(method, handler);
  return client;
}

const order = (site, tea) => `await page.goto("${site.url}");
  await page.getByLabel("Tea").fill("${tea}");
  await page.getByRole("button").click();
  await page.getByRole("status").waitFor()`;

const handBack = (view) => fetch(view, { method: "POST", body: `{"type":"hand-back"}` });

test.each([
  ["a 2025 revision", undefined],
  ["the 2026 revision", { pin: "2026-07-28" }],
])("a client of %s gives its root, and is asked before each step", async (_, mode) => {
  await using site = await startTeaRoom();
  await using server = new Executable([...new MarkedBrowsers().flags, "--approve=click,fill"]);
  const root = join(server.folder, "my project");
  mkdirSync(root);
  writeFileSync(join(root, "a.txt"), "tea");
  const questions = [];
  // The last is what Codex answers by itself when it has full access.
  const answers = [YES, YES, YES, { action: "decline" }, { action: "accept", content: {} }];
  const client = await server.connect(
    clientOf(mode, {
      "roots/list": () => ({ roots: [{ uri: pathToFileURL(root).href }] }),
      "elicitation/create": ({ params }) => {
        questions.push(params.message);
        expect(params.requestedSchema.required).toEqual(["confirm"]);
        return answers.shift();
      },
    }),
  );

  expect((await run(client, order(site, "sencha"))).isError).toBe(false);
  expect((await run(client, order(site, "assam"))).text).toMatch(/^Failed \(denied\)/);
  expect((await run(client, order(site, "mate"))).text).toMatch(/^Failed \(denied\)/);
  expect(site.orders).toEqual(["sencha"]);
  expect(questions).toHaveLength(5);
  expect(questions[0]).toContain('fill textbox "Tea" with "sencha"');
  expect(questions[1]).toMatch(/click button "Order"[^]*127\.0\.0\.1/);

  const files = `await page.setContent("<input type=file>");
    await page.screenshot({ path: "a.png" });
    await page.setInputFiles("input", "a.txt")`;
  expect((await run(client, files)).text).toContain("no upload folder");
  expect(existsSync(join(root, "stagehand-artifacts/a.png"))).toBe(true);
});

slow("over HTTP each question goes to the client that made the call", async () => {
  await using site = await startTeaRoom();
  const flags = ["--http", "--allow-private", "--port=0", "--approve=fill"];
  await using server = new Executable([...new MarkedBrowsers().flags, ...flags]);
  const url = new URL(`${await server.url()}/shared`);
  const only = (tea) => ({
    "elicitation/create": ({ params }) =>
      params.message.includes(tea) ? YES : { action: "decline" },
  });
  const clients = {
    sencha: clientOf(undefined, only("sencha")),
    assam: clientOf({ pin: "2026-07-28" }, only("assam")),
    mute: clientOf(undefined, {}),
  };
  for (const client of Object.values(clients))
    await client.connect(new StreamableHTTPClientTransport(url));
  // In turn, because another run on the same browser denies a step that waits.
  const results = [];
  for (const [tea, client] of Object.entries(clients))
    results.push(await run(client, order(site, tea)));
  await Promise.all(Object.values(clients).map((client) => client.close()));
  expect(site.orders.toSorted()).toEqual(["assam", "sencha"]);
  expect(results[2].text).toMatch(/^Failed \(denied\).*Nobody could be asked/);
});

test.each([
  ["a 2025 client by URL", undefined, { url: {} }],
  ["a 2026 client by URL", { pin: "2026-07-28" }, { url: {}, form: {} }],
  ["a 2026 client by a form with no address", { pin: "2026-07-28" }, {}],
])("a handoff reaches %s", async (_, mode, elicitation) => {
  await using server = new Executable([...new MarkedBrowsers().flags, "--live-view"]);
  const questions = [];
  const answer = async ({ params }) => {
    questions.push(params);
    if (!params.url) return YES;
    await handBack(params.url);
    return { action: "accept" };
  };
  const client = await server.connect(
    clientOf(mode, { "elicitation/create": answer }, elicitation),
  );
  const actions = [{ op: "handoff", text: "Pass the CAPTCHA" }];
  const result = await client.callTool({ name: "run", arguments: { actions } }, PATIENT);
  expect(result.isError).toBe(false);
  const [{ url, ...shown }, ...others] = questions;
  expect({ url, others }).toEqual({ url: elicitation.url && (await server.url()), others: [] });
  expect(shown.message).toContain("Pass the CAPTCHA");
  expect(JSON.stringify([shown, result])).not.toContain("127.0.0.1");
});

test("--warm starts the browser at the handshake, and --live-view takes a handoff", async () => {
  const browsers = new MarkedBrowsers();
  await using server = new Executable([...browsers.flags, "--warm", "--live-view"]);
  const client = await server.connect();
  await expect.poll(() => browsers.running(), PATIENT).toHaveLength(1);
  const view = await server.url();
  expect(JSON.stringify(await client.listTools())).toContain('"handoff"');

  // The call waits for the person, so it lasts until progress has come.
  const onprogress = () => void handBack(view);
  const actions = [{ op: "handoff", text: "Pass the CAPTCHA" }];
  const call = { name: "run", arguments: { actions } };
  const result = await client.callTool(call, { ...PATIENT, onprogress });
  expect(result.isError).toBe(false);
  expect(JSON.stringify(result)).not.toContain(view);
  expect(server.stderr).toContain('"event":"handoff"');

  const noise = `<canvas id=c width=1200 height=6000></canvas><script>
    const image = new ImageData(1200, 6000);
    image.data.forEach((_, index) => (image.data[index] = index % 4 < 3 ? Math.random() * 256 : 255));
    c.getContext("2d").putImageData(image, 0, 0)</script>`;
  await run(client, `await page.setContent(${JSON.stringify(noise)})`);
  const shot = await client.callTool(
    { name: "screenshot", arguments: { fullPage: true } },
    PATIENT,
  );
  expect(shot.content.filter(({ type }) => type === "image").length).toBeGreaterThan(1);
  expect(JSON.stringify(shot).length).toBeLessThan(1_000_000);
});
