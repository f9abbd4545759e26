import { expect, test } from "vitest";
import { readFlags } from "../settings/read-flags.ts";
import { restore, toKeep } from "./kept-rules.ts";

const ask = (args, env = {}) => ({ ...readFlags(args, env), env, cwd: "/work" });
const stored = (asked) =>
  JSON.parse(JSON.stringify(toKeep(restore(undefined, asked).rules, asked.env)));

test.each([
  [["--proxy-server", "http://ann:hunter2@proxy.test:8080"], {}, "--proxy-server"],
  [["--proxy-server", "ann:hunter2@proxy.test:8080"], {}, "--proxy-server"],
  [["--cdp-url", "wss://cdp.test?apiKey=hunter2"], {}, "--cdp-url"],
  [["--cdp-url", "wss://cdp.test/hunter2hunter2hunter2"], {}, "--cdp-url"],
  [["--webdriver-url", "https://ann:hunter2@grid.test/wd/hub"], {}, "--webdriver-url"],
  [["--webdriver-url=http://a.test", '--webdriver-capabilities={"k":"hunter2"}'], {}, "capab"],
  [["--browser-arg=--proxy-server=http://ann:hunter2@proxy.test"], {}, "--browser-arg"],
  [[], { STAGEHAND_FACADE_PROXY_SERVER: "http://ann:hunter2@proxy.test" }, "PROXY_SERVER"],
  [["--proxy-server=proxy.test"], { STAGEHAND_FACADE_PROXY_PASSWORD: "hunter2" }, "PASSWORD"],
  [[], { https_proxy: "http://ann:hunter2@proxy.test" }, "https_proxy"],
])("%j with %j stores no password, and must be given again", (args, env, named) => {
  const record = stored(ask(args, env));
  expect(JSON.stringify(record)).not.toContain("hunter2");
  expect(() => restore(record, ask([]))).toThrow(named);
  expect(restore(record, ask(args, env)).rules.values).toEqual(ask(args, env).values);
});

test("a proxy from the environment outlasts the process, and another browser's key is not needed", () => {
  const env = {
    STAGEHAND_FACADE_PROXY_SERVER: "http://a-proxy-with-a-long-name.test:8080",
    HTTPS_PROXY: "http://other.test",
    BROWSERBASE_API_KEY: "hunter2",
  };
  expect(restore(stored(ask([], env)), ask([]))).toMatchObject({
    rules: { values: { "proxy-server": env.STAGEHAND_FACADE_PROXY_SERVER } },
    proxies: { HTTPS_PROXY: "http://other.test" },
  });
});

test("a record of the first release opens whole, and is then stored without its password", () => {
  const values = { "proxy-server": "http://ann:hunter2@proxy.test", "no-code": true };
  const { rules } = restore({ values, flagged: Object.keys(values) }, ask([]));
  expect(rules.values).toEqual(values);
  expect(toKeep(rules, {})).toMatchObject({
    values: { "no-code": true },
    withheld: ["proxy-server"],
  });
});
