import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { throughService } from "../support/service.ts";

interface Step {
  tool?: string;
  input?: object;
  fails?: string;
  shows?: string[];
  hides?: string[];
  evaluate?: string;
  equals?: unknown;
}

const file = new URL("../../../../conformance/actions/scenarios.json", import.meta.url);
const scenarios: { name: string; pages: Record<string, string>; steps: Step[] }[] = JSON.parse(
  readFileSync(file, "utf8"),
);
const open = useBrowser();

const cases = ["local", "service"].flatMap((host) => scenarios.map((each) => ({ ...each, host })));

test.each(cases)("$name, $host", async ({ pages, steps, host }) => {
  const { site, ...opened } = await open(pages);
  const tools = host === "service" ? await throughService(opened.tools) : opened.tools;
  const text = async (tool: string, input: unknown) =>
    (await tools.call(tool, input)).content.map((part: any) => part.text ?? "").join("\n");
  let snapshot = "";
  const idOf = (_: string, words: string): string =>
    new RegExp(`\\[(\\d+-\\d+)\\][^[\\n]*${words}`).exec(snapshot)![1]!;
  for (const { tool, input = {}, fails, shows = [], hides = [], evaluate, equals } of steps) {
    if (!tool) {
      expect(await tools.run(`return page.evaluate(${JSON.stringify(evaluate)})`)).toEqual(equals);
      continue;
    }
    const json = JSON.stringify(input).replaceAll("{{origin}}", site.origin);
    const result = await text(tool, JSON.parse(json.replaceAll(/\{\{id:(.+?)\}\}/g, idOf)));
    if (tool === "snapshot") snapshot = result;
    expect(/^Failed \((\w+)\)/.exec(result)?.[1], result).toBe(fails);
    for (const pattern of shows) expect(result).toMatch(new RegExp(pattern));
    for (const pattern of hides) expect(result).not.toMatch(new RegExp(pattern));
  }
});
