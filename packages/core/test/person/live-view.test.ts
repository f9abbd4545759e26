import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { POOL_BRAND } from "../../src/host/pool/pool-types.ts";
import { liveViewHandler, type Facade } from "../../src/index.ts";
import { startGateway } from "../guard/gateway.ts";
import { useBrowser } from "../support/browser.ts";
import { throughService } from "../support/service.ts";
import { useViewer } from "./viewer.ts";

const open = useBrowser();
const visit = useViewer();

const MARKUP = "<img src=x onerror=alert(1)>";
const TILL = `<title>Till &lt;b&gt;</title><body style="background:#f00"><button onclick="fetch('/paid')">Pay</button>
  <button id="odd">${MARKUP.replace("<", "&lt;")}</button>`;
const LOGIN = `<title>Sign in</title><style>input,button{position:absolute;left:100px;width:200px;height:40px}</style>
  <form action="/home" onsubmit="return confirm('Remember you?')" style="height:3000px">
  <input name="user" style="top:100px"><input name="password" type="password" style="top:200px">
  <select name="land" style="position:absolute;left:400px;top:100px;width:200px;height:40px;font-size:20px">
    <option>Wales<option style="height:300px">Chile</select>
  <button style="top:1000px">Sign in</button></form>`;

const until = <T>(check: () => T) => vi.waitFor(check, { timeout: 30_000 });
const paid = (site: { requests: string[] }) => site.requests.filter((it) => it.endsWith("/paid"));

test("a person watches the page, its tabs and the steps, all as text", async () => {
  const { tools, site } = await open({
    "/": TILL,
    "/next": `<title>Next</title><body style="background:#00f">`,
  });
  const { page, phase, colour } = await visit(await tools.liveView());
  await phase("Ready");
  await until(async () => expect(await colour()).toBe("red"));

  await tools.run(
    `await page.click("#odd"); await (await context.newPage()).goto("${site.origin}/next")`,
  );
  await until(async () => {
    expect(await colour()).toBe("blue");
    expect(await page.locator("#tabs button").allTextContents()).toEqual(["Till <b>", "Next"]);
    expect(await page.getByLabel("Address").inputValue()).toBe(`${site.origin}/next`);
    expect(await page.getByRole("listitem").allTextContents()).toEqual([
      `click button "${MARKUP}"`,
      "open a tab",
      `go to ${site.origin}/next`,
    ]);
  });
  await tools.close();
  await phase("Ended");
  expect(tools.sessionLoss).toBeUndefined();
});

test("a person approves one step and denies the next, by keyboard", async () => {
  const { tools, site } = await open(TILL, { approve: (_, { askInView }) => askInView() });
  const pay = () => tools.run(`await page.getByText("Pay").click()`);
  await expect(pay()).rejects.toMatchObject({
    code: "denied",
    message: expect.stringMatching(/no live view/),
  });
  const { page, phase } = await visit(await tools.liveView());

  const first = pay();
  await phase("Waiting for you");
  expect(await page.getByRole("alert").textContent()).toBe('click button "Pay"');
  await page.getByRole("button", { name: "Approve", disabled: false }).press("Enter");
  await first;
  await phase("Ready");
  expect(await page.evaluate(() => document.activeElement?.id)).toBe("record");

  const second = expect(pay()).rejects.toMatchObject({
    code: "denied",
    message: expect.stringMatching(/Once is enough/),
  });
  await page.getByLabel("Reason for denying").fill("Once is enough");
  await page.keyboard.press("Enter");
  await second;
  await page.getByText("Approved here").waitFor();
  expect(paid(site)).toHaveLength(1);
});

test("a person takes over, logs in by hand and hands back, while the agent waits", async () => {
  const routes = {
    "/": LOGIN,
    "/home": `<title>Home</title><a href="/orders">Orders</a>`,
    "/orders": "None",
  };
  const { tools, site, text } = await open(routes, { timeouts: { elementMs: 5_000 } });
  const { page, phase, pointAt } = await visit(await tools.liveView());
  await page.getByRole("button", { name: "Take over" }).click();
  await phase("Yours");
  const agent = text("run", { code: `await page.click("a")` });

  await page.mouse.click(...(await pointAt(150, 120)));
  await page.keyboard.type("zoë!x");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Tab");
  await page.evaluate(() => navigator.clipboard.writeText("p@ss wörd"));
  await page.keyboard.press("ControlOrMeta+v");
  // The list must be in the page, or no click could reach it.
  await page.mouse.click(...(await pointAt(450, 120)));
  await page.mouse.click(...(await pointAt(450, 350)));
  await page.mouse.wheel(0, 900);
  await until(async () => {
    await page.mouse.click(...(await pointAt(150, 120)));
    await page.getByText("Remember you?").waitFor({ timeout: 2_000 });
  });
  await page.getByRole("button", { name: "OK" }).click();
  await until(() =>
    expect(site.requests.at(-1)).toMatch(
      "/home?user=zo%C3%AB%21&password=p%40ss+w%C3%B6rd&land=Chile",
    ),
  );
  await page.getByRole("button", { name: "Home" }).waitFor();

  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  expect(await agent).toMatch(/Note: A person took over[^]*"Home" at "http[^]*\/orders/);
  expect(await page.getByRole("list").textContent()).not.toContain("zoë");
});

test("the model asks for help only when somebody can answer, and waits for them", async () => {
  const handoff = { actions: [{ op: "handoff", text: "Please pass the CAPTCHA" }] };
  const offered = ({ tools }: Awaited<ReturnType<typeof open>>) =>
    JSON.stringify(tools.toolDefinitions()).includes("handoff");
  const alone = await open(TILL);
  expect(offered(alone)).toBe(false);
  expect(await alone.text("run", handoff)).toMatch(/handoff_failed.*nobody to ask/);
  await alone.tools.liveView();
  expect(offered(alone)).toBe(true);
  await alone.tools.close();

  const told = Promise.withResolvers<{ text: string; url: string }>();
  const helped = await open(TILL, { onHandoff: told.resolve });
  expect(offered(helped)).toBe(true);
  const agent = helped.text("run", handoff);
  expect((await told.promise).text).toBe("Please pass the CAPTCHA");
  const { page, phase } = await visit(await told.promise);
  await phase("Waiting for you");
  await page.getByRole("alert").getByText("Please pass the CAPTCHA").waitFor();
  await page.getByRole("button", { name: "Take over" }).click();
  await page.getByRole("button", { name: "Hand back" }).click();
  expect(await agent).toMatch(/^Completed 1 action[^]*A person took over/);
});

test("the page reconnects by itself, to what happened meanwhile", async () => {
  const { tools } = await open(TILL);
  const view = await tools.liveView();
  const { page, phase } = await visit(view);
  await phase("Ready");
  await page.context().setOffline(true);
  await phase("Reconnecting");
  const handedBack = view.handoff("Sign in, please");
  await page.context().setOffline(false);
  await phase("Yours");
  await page.getByRole("button", { name: "Hand back" }).click();
  expect(await handedBack).toBe(true);

  // Closing the view must not leave the agent waiting for it.
  const abandoned = view.handoff();
  await phase("Yours");
  const agent = tools.run(`await page.click("#odd")`);
  await view.close();
  await agent;
  expect(await abandoned).toBe(false);
  await phase("Ended");
});

const FORM = `<title>Form</title><style>input,select{position:absolute;left:20px;width:200px;height:40px}</style>
  <input id="a" style="top:20px"><input id="b" style="top:100px">
  <select id="c" style="top:180px"><option>Wales<option>Chile</select>`;
const valueOf = (tools: Facade, id: string) => tools.run(`return page.inputValue("#${id}")`);
/** Only a list that is drawn in the page gives its options a place there. */
const listIsInPage = (tools: Facade) =>
  until(async () =>
    expect(await tools.run(`return page.getByText("Chile").boundingBox()`)).toMatchObject({
      y: expect.toSatisfy((y: number) => y > 200),
    }),
  );

test("a double click takes over, and keys, a list and tabs are the person's through an outage", async () => {
  const { tools } = await open(FORM);
  const { page, phase, pointAt } = await visit(await tools.liveView());
  await page.getByRole("button", { name: "Take over" }).dblclick({ delay: 100 });
  await phase("Yours");
  await page.mouse.click(...(await pointAt(50, 120)));
  // The input arrives, but its reply does not.
  let cut = 0;
  await page.route("**/*", async (route) => {
    if (!route.request().postData()?.includes('"text":"1"') || cut++ > 0) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await page.keyboard.type("1");
  await until(() => expect(cut).toBe(2));
  await page.unrouteAll();
  await page.context().setOffline(true);
  await phase("Reconnecting");
  await page.keyboard.type("2");
  await page.context().setOffline(false);
  await phase("Yours");
  await page.keyboard.type("3");
  await until(async () => expect(await valueOf(tools, "b")).toBe("123"));

  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await listIsInPage(tools);

  const tabs = () => page.locator("#tabs button").allTextContents();
  await page.getByRole("button", { name: "Open a tab" }).click();
  await until(async () => expect(await tabs()).toEqual(["Form", "New tab"]));
  await page.getByRole("button", { name: "Close this tab" }).click();
  await until(async () => expect(await tabs()).toEqual(["Form"]));
  await page.getByRole("button", { name: "Close this tab" }).click();
  await until(async () => expect(await tabs()).toEqual(["New tab"]));
  expect(await page.getByRole("list").textContent()).toBe("You took over");
});

test("a list opens in the page although a call of the agent's ends meanwhile", async () => {
  const { tools, site } = await open(FORM);
  const held = Promise.withResolvers<() => void>();
  site.routes["/hold"] = (_request, response) => held.resolve(() => response.end());
  await tools.run(`await page.locator("#c").evaluate((list) => list.addEventListener("focus", () => setTimeout(() => {
    const hold = new XMLHttpRequest();
    hold.open("GET", "/hold", false);
    hold.send();
  }, 500)))`);
  const { page, phase, pointAt } = await visit(await tools.liveView());
  await page.getByRole("button", { name: "Take over" }).click();
  await phase("Yours");
  await page.mouse.click(...(await pointAt(50, 120)));
  await page.keyboard.press("Tab");
  // The page answers nothing from here on, so the key is still on its way when the call ends.
  const release = await held.promise;
  const delivered = page.waitForResponse((it) => !!it.request().postData()?.includes('"text":" "'));
  await page.keyboard.press("Space");
  await delivered;
  await tools.run("return 1");
  release();
  await listIsInPage(tools);
});

test("a question shows its own tab, and is withdrawn when the agent is gone", async () => {
  const { tools, site } = await open(
    { "/": TILL, "/next": `<title>Next</title><body style="background:#00f">` },
    { approve: ({ kind }, { askInView }) => kind !== "click" || askInView() },
  );
  const { page, phase, colour } = await visit(await tools.liveView());
  const code = `await (await context.newPage()).goto("${site.origin}/next"); await page.getByText("Pay").click()`;
  const agent = tools.call("run", { code });
  await page.locator("#spot").waitFor();
  expect(await colour()).toBe("red");
  expect(await page.locator("#tabs [aria-current=true]").textContent()).toBe("Till <b>");

  await page.route("**/*", (route) => route.abort());
  await page.evaluate(() => dispatchEvent(new Event("offline")));
  await phase("Reconnecting");
  expect(await page.getByRole("button", { name: "Approve" }).count()).toBe(0);
  await phase("Disconnected");
  expect(await page.locator("body").innerText()).not.toMatch(/Waiting|Take over/);
  await tools.close();
  await agent;
});

test("on a phone, a person approves, composes, pastes and declines", async () => {
  const { tools, text } = await open(FORM, { approve: (_, { askInView }) => askInView() });
  const phone = { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true };
  const { page, phase, pointAt } = await visit(await tools.liveView(), phone);
  const agent = text("run", {
    actions: [
      { op: "press", key: "Tab" },
      { op: "handoff", text: "Sign in" },
    ],
  });
  const approve = page.getByRole("button", { name: "Approve" });
  await approve.waitFor();
  const { y, height } = (await approve.boundingBox())!;
  expect(y + height).toBeLessThan(phone.viewport.height);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(664);
  await approve.tap();

  await page.getByText("Your help is needed").waitFor();
  await page.getByRole("button", { name: "Take over" }).tap();
  await phase("Yours");
  expect((await page.getByAltText("The current tab").boundingBox())!.width).toBeGreaterThan(700);
  await page.touchscreen.tap(...(await pointAt(50, 40)));
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", {
    text: "ada",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await page.touchscreen.tap(...(await pointAt(50, 120)));
  await page.evaluate(() => navigator.clipboard.writeText("p@ss"));
  await page.getByRole("button", { name: "Paste" }).tap();
  await page.evaluate(() => navigator.clipboard.readText());
  await page.getByRole("button", { name: "Decline" }).tap();
  expect(await agent).toMatch(/handoff_failed[^]*the person declined/);
  expect([await valueOf(tools, "a"), await valueOf(tools, "b")]).toEqual(["ada", "p@ss"]);
});

test("an app frames the view under any path, until its user signs out", async () => {
  const { tools, site } = await open(FORM);
  const remote = await throughService(tools);
  let signedIn = true;
  const handle = liveViewHandler({ [POOL_BRAND]: true, for: () => remote } as any, {
    keyOf: ({ url }) => (signedIn ? new URL(url).searchParams.get("chat") : null),
  });
  site.routes["/chat"] = `<iframe src="/api/view?chat=7" width="900" height="600"></iframe>`;
  site.routes["/api/view"] = async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const body = method === "POST" ? incoming : undefined;
    const init = { method, headers, body, duplex: "half" } as RequestInit;
    const response = await handle(new Request(`http://behind.proxy${url}`, init));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(await response.text());
  };
  const frame = (await visit({ url: `${site.origin}/chat` })).page.frameLocator("iframe");
  await frame.getByAltText("The current tab").waitFor();
  await frame.getByRole("button", { name: "Take over" }).click();
  await frame.getByRole("heading", { name: "Yours" }).waitFor();
  signedIn = false;
  await tools.view.act({ type: "hand-back" });
  await frame.getByRole("heading", { name: "Signed out" }).waitFor();
});

test("a person keeps control, and the view stays refused, when the worker's connection drops", async () => {
  const gateway = await startGateway((await open("")).browser.cdpUrl!);
  const { tools } = await open(TILL, { cdpUrl: gateway.url });
  const { url } = await tools.liveView();
  await tools.view.act({ type: "take-over" });
  gateway.drop();
  await until(() => expect(gateway.counts.accepted).toBe(2));
  const agent = expect(tools.run(`await page.goto("${url}")`)).rejects.toThrow(/is the live view/);
  await tools.sendInput({ type: "reload" });
  await tools.view.act({ type: "hand-back" });
  await agent;
  await until(async () => {
    const { state } = await tools.view.next({ state: 0, frame: 0 });
    expect(state?.steps.map(({ words }) => words)).toEqual([
      "You took over",
      "You handed back",
      `go to ${url}`,
    ]);
  });
});

test("the view answers only its own address, host and origin, and never the agent's browser", async () => {
  const { tools } = await open(TILL);
  const { url } = await tools.liveView();
  const { origin, port } = new URL(url);
  const status = (to: string, headers = {}, body?: string) =>
    new Promise((resolve, reject) => {
      const options = { headers, method: body === undefined ? "GET" : "POST" };
      request(to, options, (response) => resolve(response.resume().statusCode))
        .on("error", reject)
        .end(body);
    });
  expect(await status(url)).toBe(200);
  expect(await status(`${origin}/`)).toBe(404);
  expect(await status(`${origin}/${"a".repeat(32)}/`)).toBe(404);
  expect(await status(url, { host: `other.example:${port}` })).toBe(403);
  const takeOver = `{"type":"take-over"}`;
  expect(await status(url, { origin: "http://other.example" }, takeOver)).toBe(403);
  expect(await status(url, {}, "[{")).toBe(400);
  expect(await status(url, {}, `{"type":"input","inputs":[{"type":"reload"}]}`)).toBe(400);
  expect(await status(url, {}, `{"type":"answer","id":1,"approve":true}`)).toBe(409);

  for (const to of [url, url.replace("127.0.0.1", "localhost")]) {
    await expect(tools.run(`await page.goto("${to}")`)).rejects.toThrow(/is the live view/);
    await expect(tools.run(`await page.request.get("${to}")`)).rejects.toThrow(/is the live view/);
  }
});

test("frames are fetched only for a watcher, and one that lags gets the latest", async () => {
  const moving = `<p id="n">0</p><script>setInterval(() => n.textContent++, 20)</script>`;
  const { tools, stagehand } = await open(moving);
  await tools.liveView();
  await tools.run("return 1");
  const batches = vi.spyOn(stagehand, "experimentalBatch");
  const looks = () =>
    batches.mock.calls.filter(([, input]: any) => input.text?.includes('"watch"')).length;
  await tools.run(`await page.click("p")`);
  expect(looks()).toBe(0);

  const frames = new Set<string>();
  for await (const { frame } of tools.watch()) {
    if (!frame || frames.add(frame.data).size < 3) continue;
    // This watcher is stuck, and the agent is not.
    await tools.run(`await page.click("p")`);
    const before = looks();
    await sleep(300);
    expect(looks()).toBe(before);
    break;
  }
  batches.mockRestore();
});
