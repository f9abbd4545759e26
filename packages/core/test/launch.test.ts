import { localBrowser } from "@browserbasehq/stagehand";
import { expect, onTestFinished, test } from "vitest";
import { createFacade } from "../src/index.ts";
import { trackedChromium } from "./guard/chromium.ts";

/** The last list is the one that Chromium heeds. */
const disabledIn = (commandLine: string) =>
  [...commandLine.matchAll(/--disable-features=(\S*)/g)].at(-1)![1]!.split(",");

test("a launch disables Stagehand's features and the caller's, less those that the caller enables", async () => {
  const chromium = trackedChromium();
  await (await localBrowser.launch({ ...chromium.browser, headless: true })).close();
  const args = [
    ...chromium.browser.args,
    "--disable-features=PaintHolding",
    "--enable-features=Translate",
  ];
  const facade = createFacade({ browser: { ...chromium.browser, args } });
  onTestFinished(() => facade.close());
  await facade.run("1");

  const [stagehands, ours] = chromium.commandLines().map(disabledIn);
  expect(stagehands!.filter((name) => !ours!.includes(name))).toEqual(["Translate"]);
  expect(ours).toEqual(expect.arrayContaining(["PaintHolding", "WebUIOmniboxPopup"]));
  expect(chromium.commandLines()[1]!.match(/--enable-features=\S*/g)).toEqual([
    expect.stringMatching(/=WebMCP,.*,Translate$/),
  ]);
});
