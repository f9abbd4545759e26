import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { PATIENTLY } from "./guard/chromium.ts";
import { useBrowser } from "./support/browser.ts";
import type { Route } from "./support/site.ts";

const open = useBrowser();

/** Loopback ports that note who reached them, and never answer. */
async function listen() {
  const heard = new Set<string>();
  const udp = async (name: string) => {
    const socket = createSocket("udp4", () => heard.add(name)).bind(0, "127.0.0.1");
    onTestFinished(() => void socket.close());
    await once(socket, "listening");
    return socket.address().port;
  };
  const server = createServer((socket) => (heard.add("tcp"), socket.destroy())).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return { heard, udp, tcp: (server.address() as AddressInfo).port };
}

const TRANSPORTS = ["page", "frame", "popup", "worker", "nested", "service"];
const PEERS = ["page", "frame", "popup"];

/** Tries WebRTC and WebTransport from every kind of place, and gives the places where the try threw. */
async function tryEverywhere(options: object) {
  const { heard, udp, tcp } = await listen();
  const ports: Record<string, number> = {};
  for (const name of TRANSPORTS) ports[`${name} transport`] = await udp(`${name} transport`);
  for (const name of PEERS) ports[`${name} peer`] = await udp(`${name} peer`);
  // Relays alone, so that nothing is announced beyond loopback.
  const reach = `const reach = (realm, name) => {
    const ports = ${JSON.stringify(ports)};
    const attempts = [() => (self[name + "Transport"] = new realm.WebTransport("https://127.0.0.1:" + ports[name + " transport"])).ready.catch(() => {})];
    if (ports[name + " peer"]) attempts.push(() => {
      const urls = ["turn:127.0.0.1:" + ports[name + " peer"], "turn:127.0.0.1:${tcp}?transport=tcp"];
      const Peer = realm.RTCPeerConnection ?? realm.webkitRTCPeerConnection;
      const peer = (self[name + "Peer"] = new Peer({ iceTransportPolicy: "relay", iceServers: [{ urls, username: "u", credential: "c" }] }));
      peer.createDataChannel("data");
      peer.setLocalDescription();
    });
    return attempts.filter((attempt) => { try { attempt(); } catch { return true; } }).map(() => name + " ").join("");
  };`;
  const script =
    (source: string): Route =>
    (_, response) =>
      response.writeHead(200, { "content-type": "text/javascript" }).end(reach + source);
  const { tools, site } = await open(
    {
      "/": "<h1>Home</h1>",
      "/worker.js": script(
        `const n = reach(self, "worker"); new Worker("/nested.js").onmessage = ({ data }) => postMessage(n + data)`,
      ),
      "/nested.js": script(`postMessage(reach(self, "nested"))`),
      "/service.js": script(
        `const n = reach(self, "service"); onmessage = ({ source }) => source.postMessage(n)`,
      ),
    },
    options,
  );
  const refused = await tools.run(`
    await page.goto("${site.other}/");
    return await page.evaluate(async () => {
      ${reach}
      const message = (source) => new Promise((done) => (source.onmessage = ({ data }) => done(data)));
      const frame = document.body.appendChild(document.createElement("iframe"));
      const inWindows = reach(window, "page") + reach(frame.contentWindow, "frame") + reach(open(), "popup");
      await navigator.serviceWorker.register("/service.js");
      (await navigator.serviceWorker.ready).active.postMessage(1);
      return inWindows + (await message(navigator.serviceWorker)) + (await message((self.worker = new Worker("/worker.js"))));
    })`);
  return { heard, refused, all: [...Object.keys(ports), "tcp"] };
}

test("without domain rules, WebRTC and WebTransport reach their servers", async () => {
  const { heard, refused, all } = await tryEverywhere({});
  expect(refused).toBe("");
  await expect.poll(() => heard, PATIENTLY).toEqual(new Set(all));
});

test.each([
  ["an allowlist", { allowedDomains: ["localhost", "127.0.0.1"] }],
  ["a blocklist", { blockedDomains: ["forbidden.test"] }],
])("under %s, no page or worker can start either", async (_name, rules) => {
  const { heard, refused } = await tryEverywhere(rules);
  expect(String(refused).trim().split(" ").toSorted()).toEqual(
    [...TRANSPORTS, ...PEERS].toSorted(),
  );
  expect(heard).toEqual(new Set());
});
