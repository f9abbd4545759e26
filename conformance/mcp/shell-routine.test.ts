import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { Terminal } from "./terminal.ts";

test(
  "a shell records a job, replays it, and names a file that it refuses",
  { timeout: 60_000 },
  async () => {
    await using site = await startTeaRoom();
    await using terminal = new Terminal();
    const flags = [...new MarkedBrowsers().flags, "--record", "--element-timeout-ms=1000"];
    const page = await terminal.say("open", site.url, ...flags);
    await terminal.say("fill", /\[(\d+-\d+)\] textbox/.exec(page)[1], "Ann Lee");
    await terminal.say("run", "return page.getByRole('textbox').first().inputValue()");
    expect(await terminal.say("routine", "job.json", "--input", "who=Ann Lee")).toContain(
      "3 steps",
    );
    expect(await terminal.say("replay", "job.json", "--input", "who=a=Zoë")).toBe(
      "Completed 3 steps.\na=Zoë\n",
    );

    const routine = JSON.parse(readFileSync(join(terminal.folder, "job.json"), "utf8"));
    const replay = (text) => {
      writeFileSync(join(terminal.folder, "other.json"), text);
      return terminal.run(["replay", "other.json"]);
    };
    const refusal = (words) => ({ code: 2, stderr: expect.stringContaining(words) });
    expect(await replay("{")).toMatchObject(refusal("other.json cannot be loaded"));
    expect(await replay(JSON.stringify({ ...routine, version: 2 }))).toMatchObject(
      refusal("other.json has version 2"),
    );
    routine.steps[1].element.name = "Colour";
    expect(await replay(JSON.stringify(routine))).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("replay_diverged"),
    });
  },
);
