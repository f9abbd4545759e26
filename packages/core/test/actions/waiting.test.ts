import { createHash } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { idOf } from "../view/find-id.ts";
import { useActions } from "./start.ts";

const start = useActions();

const slowly = (ms: number) => (_request, response) => setTimeout(() => response.end("0"), ms);

/** Each keeps the field's text only at the end of its chain. */
const CHAINS = {
  "a timer that is started again": "(onselectionchange = document.onselectionchange = arm)()",
  "a saved setTimeout": "saved(() => saved(keep, 100), 100)",
  "an interval": "timer = setInterval(() => (clearInterval(timer), keep()), 200)",
  "a fast interval":
    "let left = 6; timer = setInterval(() => --left || (clearInterval(timer), keep()), 30)",
  frames: "let left = 12; (function step() { --left ? requestAnimationFrame(step) : keep() })()",
  "a port": "channel.port2.postMessage(0)",
  "a message to the window": "onmessage = arm; postMessage(0)",
  "a frame's reply": "onmessage = keep; frames[0].postMessage(0)",
  "a worker": "worker.postMessage(0)",
  "a fetch": "fetch('/slow').then((response) => response.text()).then(arm)",
  "an XMLHttpRequest":
    "const x = new XMLHttpRequest(); x.onload = arm; x.open('GET', '/slow'); x.send()",
  "a script that is loaded":
    "document.head.append(Object.assign(document.createElement('script'), { src: '/slow', onload: arm }))",
  "a task": "scheduler.postTask(arm, { delay: 100 })",
};

const FORM = `<input id=f aria-label=F oninput="chain()"><select aria-label=S onchange="chain()"><option>a<option>b</select>
  <button onclick="chain()">Go</button><button id=save onclick="log.push(kept); kept = false">Save</button>
  <iframe srcdoc="<script>onmessage = () => setTimeout(() => parent.postMessage(0), 150)</script>"></iframe><script>
  var log = [], kept = false, timer, chain, saved = setTimeout, keep = () => (kept = true), channel = new MessageChannel();
  var arm = () => { clearTimeout(timer); timer = setTimeout(keep, 150) };
  var worker = new Worker(URL.createObjectURL(new Blob(["onmessage = () => setTimeout(() => postMessage(0), 150)"])));
  channel.port1.onmessage = worker.onmessage = arm</script>`;

/** The page is loaded again, so that its scripts run after ours. */
async function form() {
  const opened = await start({ "/": FORM, "/slow": slowly(150), "/never": () => {} });
  await opened.act({ op: "reload" });
  const snapshot = await opened.text("snapshot");
  const chain = (source: string) => opened.read(`void (chain = () => { ${source} })`);
  return { ...opened, chain, id: (name: string) => idOf(snapshot, name) };
}

test("Save waits for whatever chain a fill has started", async () => {
  const { id, act, read, chain } = await form();
  const kept = {};
  for (const [name, source] of Object.entries(CHAINS)) {
    await chain(source);
    await act({ op: "fill", id: id("F"), value: name }, { op: "click", id: id("Save") });
    kept[name] = await read("document.onselectionchange = onselectionchange = null, log.pop()");
  }
  expect(kept).toEqual(Object.fromEntries(Object.keys(CHAINS).map((name) => [name, true])));
});

test("every kind of input is waited for, in actions and in code, and no read is held up", async () => {
  const { id, act, read, chain, tools } = await form();
  await chain("setTimeout(keep, 400)");
  const save = { op: "click", id: id("Save") };
  await act({ op: "click", id: id("Go") }, save, { op: "select", id: id("S"), values: "b" }, save);
  const early = await tools.run(`await page.fill("#f", "x");
    const early = await page.evaluate("kept");
    await page.click("#save");
    await page.selectOption("select", "a");
    await page.press("#save", "Enter");
    return early`);
  expect([early, await read("log")]).toEqual([false, [true, true, true, true]]);
});

test("what outlasts the bound is told once, and the page's own clock and poll never are", async () => {
  const { id, act, read, chain } = await form();
  await read(`setInterval(() => channel.port1.postMessage(0), 40);
    (function tick() { setTimeout(tick, 30) })(); (function draw() { requestAnimationFrame(draw) })();
    void (function poll() { fetch("/slow").then(poll) })()`);
  const save = { op: "click", id: id("Save") };
  expect(await act(save, save, save, save, save)).not.toContain("under way");
  await chain("fetch('/never?key=1')");
  expect(await act({ op: "click", id: id("Go") })).toContain(
    'still under way when this result was written: a request to "/never".',
  );
  expect(await act(save)).not.toContain("under way");
  await chain("(function poll() { clearTimeout(timer); timer = setTimeout(poll, 100) })()");
  expect(await act({ op: "click", id: id("Go") })).toContain("written: a timer.");
  expect(await act({ op: "wait", ms: 200 }, { op: "click", id: id("Go") })).not.toContain(
    "under way",
  );
});

test("a reply on a WebSocket is in the result, and one that never comes is told", async () => {
  const { id, act, read, site } = await start(
    `<button onclick="socket.send('store')">Store</button><p id=out></p>`,
  );
  let answers = true;
  site.server.removeAllListeners("upgrade").on("upgrade", ({ headers }, socket) => {
    const accept = createHash("sha1")
      .update(`${headers["sec-websocket-key"]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`)
      .digest("base64");
    socket.write(
      `HTTP/1.1 101 \r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
    );
    const send = (text: string) =>
      socket.write(Buffer.from([0x81, text.length, ...Buffer.from(text)]));
    socket.on("data", () => answers && setTimeout(() => (send("Busy"), send("Stored")), 400));
    onTestFinished(() => void socket.destroy());
  });
  await read(`new Promise((done) => Object.assign((window.socket = new WebSocket("ws://" + location.host)),
    { onopen: () => done(), onmessage: ({ data }) => (out.textContent = data) }))`);
  const store = { op: "click", id: id("Store") };
  expect(await act(store)).toContain("+ Stored");
  answers = false;
  expect(await act(store)).toContain("a WebSocket message with no reply");
  expect(await act(store)).not.toContain("under way");
});

test("a press is not made long by the timer that it starts", async () => {
  const { tools } =
    await start(`<body style="height:100vh" onpointerdown="timer = setTimeout(() => (document.title = 'long'), 900)"
    onpointerup="clearTimeout(timer)"><title>short</title>`);
  const code = `await page.mouse.move(50, 50); await page.mouse.down(); await page.mouse.move(60, 60); await page.mouse.up(); return page.title()`;
  expect(await tools.run(code)).toBe("short");
});

test("check fails if the page sets the box back, and not if it takes the row away", async () => {
  const { id, act } = await start(`<ul id=list></ul><script>
    let names = ["Ann", "Bob", "Cy"];
    const draw = () => (list.innerHTML = names.map((name) => "<li><label><input type=checkbox name=" + name + ">" + name + "</label>").join(""));
    list.onchange = ({ target }) => setTimeout(() => ((names = names.filter((name) => name !== "Bob" || target.name !== "Bob")), draw()), 300);
    draw()</script>`);
  expect(await act({ op: "check", id: id("Ann") })).toMatch(/^Failed.*made it unchecked again/);
  expect(await act({ op: "check", id: id("Bob") })).toMatch(/^Completed/);
});
