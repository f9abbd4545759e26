import { expect, test } from "vitest";
import { createFacade, createFacadePool, StagehandFacadeTools } from "../../index.ts";

function refusal(create: () => unknown): any {
  try {
    create();
  } catch (error) {
    return error;
  }
  return expect.unreachable("The options were accepted.");
}

test.each<[any, RegExp]>([
  [null, /options must be an object/],
  [{ headless: true }, /headless does not exist.*browser/],
  [{ timeouts: { runMS: 5 } }, /timeouts\.runMS does not exist.*runMs/],
  [{ timeouts: { runMs: Infinity } }, /timeouts\.runMs must be a whole number/],
  [{ allowCode: "false" }, /allowCode must be true or false/],
  [{ allowedDomains: "shop.example" }, /allowedDomains must be a list/],
  [{ artifactRoot: "" }, /artifactRoot must be a path/],
  [{ secrets: { PW: "hunter2" } }, /secrets\.PW must be an object/],
  [{ secrets: { PW: { value: "hunter2" } } }, /secrets\.PW\.domains must/],
  [{ secrets: { PW: { value: "", domains: ["a.example"] } } }, /secrets\.PW\.value must/],
  [{ secrets: { "P W": { value: "hunter2", domains: ["a.example"] } } }, /must be named/],
  [{ storageState: { origins: [{ origin: "hunter2" }] } }, /storageState.*origins\.0\.origin/],
  [{ cdpUrl: "http://127.0.0.1:1/?key=hunter2" }, /cdpUrl must be a ws/],
  [{ onSessionLost: true }, /onSessionLost must be a function/],
  [{ browser: "firefox" }, /browser must be an http/],
  [{ browser: { type: "firefox" } }, /browser\.type must be/],
  [{ browser: { headles: true } }, /browser\.headles does not exist/],
  [{ browser: { headless: "yes" } }, /browser\.headless must be true or false/],
  [{ browser: { type: "cdp" } }, /browser\.url must be/],
  [{ browser: { type: "browserbase" } }, /browser\.apiKey must be/],
  [{ browser: { type: "browserbase", apiKey: "k", timeoutSeconds: 59 } }, /from 60 to 21600/],
  [
    { browser: { type: "browserbase", apiKey: "k", sessionId: "s", proxies: true } },
    /proxies is for a new session/,
  ],
  [{ browser: { type: "webdriver", url: "grid:4444" } }, /browser\.url must be an http/],
  [{ browser: { locale: "Swiss German" } }, /locale must be a language tag/],
  [{ browser: { timezoneId: "Tokyo" } }, /timezoneId must be a time zone/],
  [{ browser: { device: "iphone 15" } }, /device must name.*such as "iPhone 15"\./],
  [{ browser: { proxy: { server: "socks5://me:hunter2@127.0.0.1:1" } } }, /SOCKS/],
  [{ httpCredentials: { username: "me", password: "hunter2" } }, /httpCredentials\.origin must/],
])("%j is refused with one message and no stack", (options, pattern) => {
  const error = refusal(() => createFacade(options));
  expect(error).toMatchObject({ name: "StagehandFacadeInputError", code: "invalid_option" });
  expect(error.message).toMatch(pattern);
  expect(error.stack).not.toMatch(/\n|hunter2/);
});

test("an option that is undefined is left at its default", () => {
  const facade = createFacade({ timeouts: { runMs: undefined }, browser: { headless: undefined } });
  expect(facade.sessionLoss).toBeUndefined();
});

test("each constructor takes only its own options", () => {
  const stagehand: any = { experimentalBatch() {} };
  const browser: any = { browser: {} };
  expect(refusal(() => new StagehandFacadeTools(stagehand, browser)).message).toMatch(
    /browser does/,
  );
  expect(refusal(() => new StagehandFacadeTools({} as any)).message).toMatch(/needs a Stagehand/);
  expect(refusal(() => createFacade({ max: 1 } as any)).message).toMatch(/max does not exist/);
  expect(refusal(() => createFacadePool({ max: 0 })).message).toMatch(/max must be/);
});

test("a missing Chromium gives one message that says how to mend it", async () => {
  const facade = createFacade({ browser: { executablePath: "/no/such/chromium" } });
  const error: any = await facade.run("return 1").catch((error) => error);
  expect(error.code).toBe("launch_failed");
  expect(error.message).toMatch(/\/no\/such\/chromium.*CHROME_PATH/);
  expect(error.stack).not.toContain("\n");
  expect(await facade.call("snapshot")).toMatchObject({ isError: true, terminal: false });
});

test("the model is told a facade's secret names, never their values", () => {
  const facade = createFacade({ secrets: { PW: { value: "hunter2", domains: ["a.example"] } } });
  for (const told of [facade.instructions(), JSON.stringify(facade.toolDefinitions())]) {
    expect(told).toMatch(/\bPW\b/);
    expect(told).not.toContain("hunter2");
  }
});
