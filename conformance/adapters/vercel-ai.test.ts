import { createFacade } from "@stagehand-facade/core";
import { dropSupersededCaptures, facadeTools } from "@stagehand-facade/vercel-ai";
import { generateText, isStepCount } from "ai";
import { expect, test } from "vitest";
import { startModelServer } from "../model-server/index.ts";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { scriptedModel } from "./drivers/vercel-ai.ts";

test("superseded captures are no longer sent to the model", async () => {
  await using site = await startTeaRoom();
  await using facade = createFacade({ browser: { args: new MarkedBrowsers().args } });
  await facade.run(`await page.goto("${site.url}")`);
  const calls = ["snapshot", "screenshot"].map((name) => ({ name, input: {} }));
  await using model = await startModelServer(({ results }) =>
    results.length < 4 ? { calls } : { text: "Done." },
  );
  await generateText({
    model: scriptedModel("anthropic", model.url),
    tools: facadeTools(facade),
    prepareStep: dropSupersededCaptures,
    stopWhen: isStepCount(3),
    prompt: "Look twice.",
  });
  const shown = ({ results }) =>
    results.map(({ text, images }) => text.includes('button "Order"') || images.length > 0);
  expect(model.requests.map(shown)).toEqual([[], [true, true], [false, false, true, true]]);
});

test("the tools alone tell the model how to use them", async () => {
  const secrets = { TEA_PASSWORD: { value: "oolong-1234", domains: ["localhost"] } };
  await using facade = createFacade({ secrets });
  await using model = await startModelServer(() => ({ text: "Done." }));
  await generateText({
    model: scriptedModel("openai", model.url),
    tools: facadeTools(facade),
    prompt: "Hello.",
  });
  const shown = JSON.stringify(model.requests[0].tools);
  for (const words of ["Playwright", "page", "return", "snapshot", "TEA_PASSWORD"])
    expect(shown).toContain(words);
  expect(shown).not.toContain("oolong-1234");
});
