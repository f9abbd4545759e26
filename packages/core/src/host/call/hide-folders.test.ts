import { expect, test } from "vitest";
import { createFacade } from "../../index.ts";
import { hideFolders } from "./hide-folders.ts";

test.each([
  ['the executable "/opt/acme/bin/chrome" is missing', 'the executable "chrome" is missing'],
  ["EACCES, mkdir '/home/Ann Lee/profiles/bob'", "EACCES, mkdir 'bob'"],
  ["not in /srv/app/ext. Use @scope/name/dist", "not in ext. Use @scope/name/dist"],
  ["/srv/a/x.so and /srv/b/y.so: no such file", "x.so and y.so: no such file"],
  ["at file:///srv/app/index.mjs:3", "at index.mjs:3"],
  [String.raw`in C:\Program Files (x86)\Acme\chrome.exe`, "in chrome.exe"],
  [JSON.stringify(String.raw`C:\Users\ann\chrome.exe`), '"chrome.exe"'],
  [String.raw`in \\files\logins\ann.json`, "in ann.json"],
  ["nothing listens at http://[::1]:4444/wd/hub/session or ws://grid/se/cdp", undefined],
])("%s", (text, shown) => {
  expect(hideFolders(text, "launch_failed")).toBe(shown ?? text);
  expect(hideFolders(text, "execution_failed")).toBe(text);
});

test("a failed start shows its path to the program, and to the model only with showPaths", async () => {
  const browser = { executablePath: "/no/such/chromium" };
  const told = async (showPaths: boolean) =>
    JSON.stringify(await createFacade({ browser, showPaths }).call("snapshot", {}));
  expect(await told(false)).toMatch(/executable \\"chromium\\" does not exist/);
  expect(await told(true)).toContain(browser.executablePath);
  await expect(createFacade({ browser }).snapshot()).rejects.toThrow(browser.executablePath);
});
