import { expect, test } from "vitest";
import { limits } from "../src/contract/limits.ts";
import { StagehandFacadeTools } from "../src/index.ts";
import { useBrowser } from "./support/browser.ts";

const open = useBrowser();

test("state lasts between runs, also past one that throws, and is one facade's alone", async () => {
  const { tools, stagehand } = await open("<h1>Home</h1>");
  await tools.run(`state.rows = [await page.textContent("h1")]`);
  await expect(tools.run(`state.rows.push("two"); throw new Error("late")`)).rejects.toThrow(
    "late",
  );
  await tools.run(`state = { ...state, page: 2 }`);

  const other = new StagehandFacadeTools(stagehand, { keeperPage: false });
  expect(await other.run(`state.mine = true; return Object.keys(state)`)).toEqual(["mine"]);
  await other.close();
  expect(await tools.run(`return state`)).toEqual({ rows: ["Home", "two"], page: 2 });
});

test("a state that cannot be kept fails the run, and the last good one stays", async () => {
  const { tools } = await open("<h1>Home</h1>");
  await tools.run(`state.kept = 1`);
  await expect(tools.run(`state.big = "x".repeat(${limits.stateBytes})`)).rejects.toThrow(
    /state was not saved.*bytes/,
  );
  await expect(tools.run(`state.title = page.title()`)).rejects.toThrow('"title" is a Promise');
  expect(await tools.run(`return state`)).toEqual({ kept: 1 });
});

test("code may use the name for a variable of its own", async () => {
  const { tools } = await open("<h1>Home</h1>");
  await tools.run(`state.kept = 1`);
  expect(await tools.run(`const state = "Ohio"; return state`)).toBe("Ohio");
  expect(await tools.run(`for (state of ["Iowa"]) return state`)).toBe("Iowa");
  expect(await tools.run(`return state`)).toEqual({ kept: 1 });
});
