import { expect, test } from "vitest";
import { tempDir } from "../support/temp-dir.ts";
import { idOf } from "../view/find-id.ts";
import { useActions } from "./start.ts";

const start = useActions();

const APP = /asked to open "madeupapp.*another app/;
const ASKS = {
  link: ["link.click()", APP],
  "link to a new tab": ["link.target = '_blank'; link.click()", APP],
  location: ["location.href = link.href", APP],
  popup: ["open(link.href)", APP],
  frame: [
    "document.body.append(Object.assign(document.createElement('iframe'), { src: link.href }))",
    /asked to open another app/,
  ],
  redirect: ["location.href = '/away'", APP],
  passkey: [
    "navigator.credentials.get({ publicKey: { challenge: new Uint8Array(16) } })",
    /passkey/,
  ],
  print: ["print()", /asked to print/],
  screen: ["navigator.mediaDevices.getDisplayMedia()", /a screen to share/],
  place: ["navigator.geolocation.getCurrentPosition(() => {})", /"geolocation", which was refused/],
  notifications: ["Notification.requestPermission()", /"notifications", which was refused/],
  clipboard: ["navigator.clipboard.readText()", /"clipboard-read", which was refused/],
  file: ["showOpenFilePicker()", /asked for a file/],
};

test("the browser's own prompts are told, and take no input from the page", async () => {
  const { act, read, site, text } = await start({
    "/": `<a id=link href="madeupapp:join"></a><button onclick="Promise.try(ask).catch(() => {})">Ask</button><button onclick="clicks++">Count</button><script>var ask, clicks = 0</script>`,
    "/away": (_request, response) => response.writeHead(302, { location: "madeupapp:join" }).end(),
  });
  // A passkey needs a host with a name.
  await act({ op: "goto", url: site.other });
  const snapshot = await text("snapshot");
  const click = (name: string) => ({ op: "click", id: idOf(snapshot, name) });
  for (const [name, [source, note]] of Object.entries(ASKS)) {
    await read(`void (ask = () => { ${source} })`);
    const result = await act(click("Ask"), { op: "wait", ms: 200 }, click("Count"));
    expect.soft(result, name).toMatch(note);
  }
  expect(await read("clicks")).toBe(Object.keys(ASKS).length);
});

test("input that the browser throws away is a failure", async () => {
  const { id, act, browser, site } = await start(`<input aria-label=F><button>Go</button>`);
  const targets = await (await fetch(`${browser.cdpUrl}/json`)).json();
  const socket = new WebSocket(
    targets.find(({ url }) => url.startsWith(site.origin)).webSocketDebuggerUrl,
  );
  await new Promise((resolve) => (socket.onopen = resolve));
  socket.send(
    JSON.stringify({ id: 1, method: "Input.setIgnoreInputEvents", params: { ignore: true } }),
  );
  await new Promise((resolve) => (socket.onmessage = resolve));
  for (const action of [
    { op: "click", id: id("Go") },
    { op: "hover", id: id("Go") },
    { op: "type", id: id("F"), text: "a" },
  ])
    expect(await act(action)).toMatch(/0 of 1 action.*did not receive this input/);
  socket.close();
});

test("input where no listener can run is no failure", async () => {
  const { id, act, tools } = await start(
    `<input type=color><select aria-label=S><option>a<option>b</select><iframe sandbox srcdoc="<input aria-label=Inner type=checkbox>"></iframe>`,
  );
  await tools.run(`await page.mouse.move(-10, -10); await page.mouse.move(9000, 9000);
    await page.click("[type=color]"); await page.keyboard.press("Escape")`);
  const keys = ["ArrowDown", "Enter"].map((key) => ({ op: "press", key }));
  expect(
    await act({ op: "click", id: id("S") }, ...keys, { op: "click", id: id("Inner") }),
  ).toMatch(/^Completed 4.*"Inner" \(checked/s);
});

test("a file picker takes an upload, and what is written to a handle is a download", async () => {
  const { id, act, text } = await start(
    `<button onclick="showOpenFilePicker().then(async ([handle]) => (out.textContent = (await (await handle.getFile()).text()).slice(0, 19)))">Open</button>
    <button onclick="save()">Export</button><p id=out></p><script>async function save() {
      const file = await (await showSaveFilePicker({ suggestedName: "a.txt" })).createWritable();
      await file.write("plum,7 and more");
      await file.write({ type: "write", position: 0, data: new Blob(["pear"]) });
      await file.truncate(6);
      await file.seek(6);
      await new Response("!").body.pipeTo(file);
    }</script>`,
    { uploadRoot: import.meta.dirname, artifactRoot: tempDir() },
  );
  expect(await act({ op: "upload", id: id("Open"), files: "start.ts" })).toContain(
    "import { useBrowser",
  );
  expect(await act({ op: "click", id: id("Export") })).toContain('Downloaded "a.txt"');
  expect(await text("snapshot", { file: "downloads/a.txt" })).toContain("pear,7!");
});
