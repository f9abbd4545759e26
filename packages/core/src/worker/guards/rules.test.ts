import { expect, test } from "vitest";
import { hostOf } from "../../contract/domains.ts";
import type { Settings } from "../../protocol/wire.ts";
import { addressKind } from "./addresses.ts";
import { AddressHistory, kindOfPeer } from "./private-addresses.ts";
import { Rules } from "./rules.ts";

const KINDS = {
  loopback:
    "localhost LOCALHOST. app.localhost 127.0.0.1 127.1 127.9.9.9 2130706433 0x7f.0.0.1 0177.0.0.1 0 ①②⑦.0.0.1 [::1] [0:0:0:0:0:0:0:1] [::] [::ffff:127.0.0.1] [::127.0.0.1]",
  private:
    "10.0.0.1 0xa000001 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1 100.64.0.1 100.127.0.1 [fc00::1] [fd12:3456::1] [fe80::1] [::ffff:10.0.0.1] [64:ff9b::10.0.0.1] [2002:c0a8:101::1] [2002:a00::1]",
  metadata:
    "169.254.169.254 2852039166 0251.0376.0251.0376 [::ffff:169.254.169.254] [64:ff9b::169.254.169.254] 169.254.170.2 100.100.100.200 [fd00:ec2:0::254] Metadata.Google.Internal.",
  public:
    "11.0.0.1 172.15.0.1 172.32.0.1 192.169.0.1 100.63.0.1 100.128.0.1 128.0.0.1 [2001:db8::1] [fd::1] [64:ff9b::192.0.2.1]",
  name: "example.com 127.0.0.1.example.com localhost.example.com notlocalhost 10.example",
};
const urlsOf = (hosts: string) => hosts.split(" ").map((host) => new URL(`http://u:p@${host}/`));

function rulesOf(settings: Partial<Settings>, history = new AddressHistory()) {
  const rules = new Rules({ cdpUrl: "ws://127.0.0.1:9222/x", ...settings } as Settings, history);
  return Object.assign((url: string) => rules.refusal(new URL(url)), { rules });
}

test.each(Object.entries(KINDS))("%s addresses are known in any spelling", (kind, hosts) => {
  for (const url of urlsOf(hosts)) expect(addressKind(hostOf(url)), url.href).toBe(kind);
});

test("every address that is refused is among those that the browser is asked to hold", () => {
  const { rules } = rulesOf({ allowPrivate: false });
  const globs = rules
    .globs()
    .map((glob) => new RegExp(`^${glob.replaceAll(/[.[\]]/g, "\\$&").replaceAll("*", ".*")}$`));
  for (const url of urlsOf(`${KINDS.loopback} ${KINDS.private} ${KINDS.metadata}`)) {
    expect(rules.refusal(url), url.href).toBeDefined();
    for (const href of [url.href, `${url.origin}/`])
      expect(
        globs.some((glob) => glob.test(href)),
        href,
      ).toBe(true);
  }
});

test("an allowed domain opens a private host only by naming it", () => {
  const refusal = rulesOf({ allowPrivate: false, allowedDomains: ["*", "localhost:3000"] });
  expect(refusal("http://localhost:3000")).toBeUndefined();
  expect(refusal("http://localhost:3001")).toContain("allowPrivate");
  expect(refusal("http://10.0.0.1")).toContain("allowPrivate");
  expect(refusal("http://example.com")).toBeUndefined();
});

test("a metadata address must be named, whatever allowPrivate says", () => {
  const url = "http://169.254.169.254/";
  expect(rulesOf({ allowPrivate: true })(url)).toContain("allowedDomains");
  expect(rulesOf({ allowedDomains: ["*"] })(url)).toContain("metadata");
  expect(
    rulesOf({ allowedDomains: ["*.internal"] })("http://metadata.google.internal"),
  ).toBeDefined();
  expect(
    rulesOf({ allowPrivate: false, allowedDomains: ["169.254.169.254"] })(url),
  ).toBeUndefined();
});

test("after a public page, only the private servers that were opened before stay open", () => {
  const history = new AddressHistory();
  const refusal = rulesOf({}, history);
  expect(refusal("http://10.0.0.1")).toBeUndefined();
  history.open(new URL("http://localhost:3000"));
  history.sawPublic = true;
  expect(refusal("ws://localhost:3000/updates")).toBeUndefined();
  expect(refusal("http://10.0.0.1")).toContain("allowPrivate");
  expect(rulesOf({ allowPrivate: true }, history)("http://10.0.0.1")).toBeUndefined();
  expect(rulesOf({ allowPrivate: false }, history)("http://localhost:3000")).toBeDefined();
});

test("a ban is for a server's address and port", () => {
  const ownServers = [
    { host: "127.0.0.1", port: "443" },
    { host: "0.0.0.0", port: "8787" },
  ];
  const refusal = rulesOf({ allowPrivate: true, allowedDomains: ["*", "localhost"], ownServers });
  for (const url of [
    "https://127.1",
    "https://a.localhost",
    "http://0:443",
    "http://127.0.0.2:8787",
  ])
    expect(refusal(url), url).toContain("not for the agent");
  for (const url of ["https://example.com", "https://127.0.0.2", "http://example.com:9222"])
    expect(refusal(url), url).toBeUndefined();
});

test("a name is judged by what answered, and a proxy's address does not count", () => {
  const kind = (address: string, space?: string) => kindOfPeer("a.example", { address, space });
  expect(kind("10.0.0.1", "Local")).toBe("private");
  expect(kind("169.254.169.254", "Local")).toBe("metadata");
  expect(kind("[fd00:ec2::254]", "Local")).toBe("metadata");
  expect(kind("192.0.2.1", "Public")).toBe("public");
  expect(kind("10.0.0.1", "Unknown")).toBe("public");
  expect(kind("")).toBeUndefined();
});
