import { localBrowser, Stagehand } from "@browserbasehq/stagehand";
import { StagehandFacadeTools, type Action } from "@stagehand-facade/core";

const browser = await localBrowser.launch({ headless: true });
try {
  const stagehand = await Stagehand.create({ browser, logging: { level: "off" } });
  const tools = new StagehandFacadeTools(stagehand);
  const title: string = await tools.run<string>(
    `await page.goto(${JSON.stringify(process.argv[2])}); return page.title();`,
  );
  console.log(title);
  await tools.close();
} finally {
  await browser.close();
}

// @ts-expect-error Types that had failed to resolve would let this through.
export const unknownAction: Action = { op: "teleport" };
