import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { beforeAll, expect, test } from "vitest";
import { createFacade } from "../../src/index.ts";
import { closedAfterTest, textOf } from "../guard/chromium.ts";
import { LOOPBACK_ONLY } from "../support/loopback.ts";
import { tempDir } from "../support/temp-dir.ts";
import { idOf } from "../view/find-id.ts";
import { installApps, startApp } from "./python-apps.ts";
import { startWagtail } from "./wagtail.ts";

const PATIENT = { timeout: 400_000 };

beforeAll(installApps, 600_000);

function openBrowser() {
  const tools = closedAfterTest(createFacade({ browser: { args: LOOPBACK_ONLY } }));
  const act = async (...actions: object[]) => {
    const result = textOf(await tools.call("run", { actions }));
    expect(result).toMatch(/^Completed/);
    return result;
  };
  return { tools, act, look: async () => textOf(await tools.call("snapshot", {})) };
}

test("Wagtail stores the rich text that was filled just before Save", PATIENT, async () => {
  const { dir, origin } = await startWagtail();
  const { tools, act, look } = openBrowser();
  await tools.run(`await page.goto("${origin}/admin/");
    await page.fill("[name=username]", "ada");
    await page.fill("[name=password]", "plum-77");
    await page.keyboard.press("Enter");
    await page.waitForURL("${origin}/admin/")`);
  const stored = () => {
    const database = new DatabaseSync(join(dir, "db.sqlite3"));
    const row = database.prepare("select content from wagtailcore_revision order by id desc").get();
    database.close();
    return JSON.parse(row.content).intro;
  };

  for (let round = 0; round < 8; round++) {
    await act({ op: "goto", url: `${origin}/admin/pages/3/edit/`, dialog: "accept" });
    await tools.run(`await page.waitForSelector(".public-DraftEditor-content")`);
    const value = `Intro ${round}`;
    if (round % 2) {
      await tools.run(`await page.fill(".public-DraftEditor-content", "${value}");
        await page.getByRole("button", { name: "Save draft" }).click()`);
    } else {
      const page = await look();
      const [, id] = /\[(\d+-\d+)\] textbox(?! "(Title|Search))/.exec(page);
      await act({ op: "fill", id, value }, { op: "click", id: idOf(page, "Save draft") });
    }
    await act({ op: "wait", text: "has been updated" });
    expect(stored()).toContain(`>${value}<`);
  }
});

const ORDER = `import json, streamlit as st
with st.form("order"):
    values = [st.text_input("Customer"), st.slider("Discount", 0, 100, 10), st.toggle("Rush")]
    if st.form_submit_button("Place order"):
        with open("order.json", "w") as file:
            json.dump(values, file)
        st.success("Saved order")
`;

test("Streamlit stores a form, and its reply is in the result", PATIENT, async () => {
  const dir = tempDir();
  writeFileSync(join(dir, "app.py"), ORDER);
  const origin = await startApp(dir, (port) => [
    ..."streamlit run app.py --server.address=127.0.0.1 --server.headless=true".split(" "),
    `--server.port=${port}`,
    "--server.fileWatcherType=none",
    "--browser.gatherUsageStats=false",
  ]);
  const { act, look } = openBrowser();
  const shown = ["Customer", "Discount", "Rush", "Place order"];
  await act(
    { op: "goto", url: origin },
    ...shown.map((text) => ({ op: "wait", text, ms: 40_000 })),
  );
  const page = await look();
  const result = await act(
    { op: "fill", id: idOf(page, "Customer"), value: "Ada" },
    { op: "fill", id: idOf(page, "Discount"), value: "33" },
    { op: "check", id: idOf(page, "Rush") },
    { op: "click", id: idOf(page, "Place order") },
  );
  expect(result).toContain("Saved order");
  expect(JSON.parse(readFileSync(join(dir, "order.json"), "utf8"))).toEqual(["Ada", 33, true]);
});
