import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { beforeAll, expect, test } from "vitest";
import { createFacade } from "../../src/index.ts";
import { closedAfterTest, textOf } from "../guard/chromium.ts";
import { runExported } from "../routines/exported.ts";
import { LOOPBACK_ONLY } from "../support/loopback.ts";
import { installApps } from "./python-apps.ts";
import { startWagtail } from "./wagtail.ts";

beforeAll(installApps, 600_000);

test(
  "a page is added to Wagtail, and then others by replay and by Playwright",
  { timeout: 400_000 },
  async () => {
    const { dir, origin } = await startWagtail();
    const secrets = { PASSWORD: { value: "plum-77", domains: ["127.0.0.1"] } };
    const launch = (record) =>
      closedAfterTest(createFacade({ browser: { args: LOOPBACK_ONLY }, secrets, record }));
    const tools = launch(true);
    const act = async (line, action = { op: "click" }) => {
      const page = textOf(await tools.call("snapshot", {}));
      const id = new RegExp(String.raw`\[(\d+-\d+)\] ${line}`).exec(page)?.[1];
      expect(id, `${line} in ${page}`).toBeDefined();
      expect(textOf(await tools.call("run", { actions: [{ ...action, id }] }))).toMatch(
        /^Completed/,
      );
    };
    await tools.call("run", { actions: [{ op: "goto", url: `${origin}/admin/pages/3/` }] });
    await act('textbox "Username', { op: "fill", value: "ada" });
    await act('textbox "Password', { op: "fill", value: "%PASSWORD%" });
    await act('button "Sign in');
    await act('link "Add (a )?child page');
    await act('textbox "(Page )?[Tt]itle', { op: "fill", value: "Spring fair" });
    await act('textbox(?! "(Page title|Title|Search))', { op: "fill", value: "Stalls and music" });
    await act('button "Save draft');
    const routine = await tools.routine({
      inputs: { title: "Spring fair", intro: "Stalls and music" },
    });
    await tools.close();

    const other = launch(false);
    await other.replay(routine, { inputs: { title: "Zoë's talk", intro: "All welcome" } });
    await other.close();
    await runExported(routine, ["title=Autumn walk", "intro=Bring boots"], { PASSWORD: "plum-77" });

    const database = new DatabaseSync(join(dir, "db.sqlite3"));
    const rows = database.prepare("select content from wagtailcore_revision order by id").all();
    database.close();
    expect(rows.map(({ content }) => JSON.parse(content))).toMatchObject([
      { title: "Spring fair", intro: expect.stringContaining(">Stalls and music<") },
      { title: "Zoë's talk", intro: expect.stringContaining(">All welcome<") },
      { title: "Autumn walk", intro: expect.stringContaining(">Bring boots<") },
    ]);
  },
);
