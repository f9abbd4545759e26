/** Each member of the toolset as calls of the facade. Core checks the values, and words the errors. */
import {
  ToolError,
  type BetaBrowserMemberResult,
  type BetaScreenshotResult,
} from "@anthropic-ai/sdk/helpers/beta/toolsets";
import type {
  BetaBrowserClickTarget,
  BetaBrowserToolsetConfigs,
  BetaBrowserToolUseBlock,
} from "@anthropic-ai/sdk/resources/beta";
import { chordsOf, keysOf } from "./keys.ts";
import * as scripts from "./scripts.ts";
import { notesIn, type Answer, type Session } from "./session.ts";

export type MemberName = keyof BetaBrowserToolsetConfigs;
type InputOf<Name> = Extract<BetaBrowserToolUseBlock, { name: Name }>["input"];
type Members = {
  [Name in MemberName]: (input: InputOf<Name>) => Promise<BetaBrowserMemberResult>;
};

export const NEED_CODE = [
  "zoom",
  "left_mouse_down",
  "left_mouse_up",
  "hold_key",
  "read_console",
  "read_network",
  "javascript_exec",
] as const satisfies MemberName[];

const NOTCH_PX = 100;
const MAX_SECONDS = 30;
const MAX_REPEATS = 100;
const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const CURSOR = /^\d+\.\d+$/;
const HAS_SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;

function placeOf(target: BetaBrowserClickTarget | undefined): object {
  if (target?.type === "ref") return { id: target.ref };
  if (target?.type === "coordinate") return { x: target.x, y: target.y };
  throw new ToolError('target must have the type "ref" or "coordinate". Nothing ran.');
}

function msOf(seconds: number): number {
  if (seconds >= 0 && seconds <= MAX_SECONDS) return Math.round(seconds * 1_000);
  throw new ToolError(`duration must be from 0 to ${MAX_SECONDS} seconds. Nothing ran.`);
}

function pictureIn({ text, image }: Answer): BetaScreenshotResult {
  if (!image) throw new ToolError(text);
  return { data: image.data, mediaType: image.mimeType as BetaScreenshotResult["mediaType"] };
}

export function membersOf(session: Session): Members {
  let shownWidth: number | undefined;
  const read = async (input: object): Promise<string> =>
    (await session.call("snapshot", input)).text;
  const valueOf = async (code: string): Promise<string> =>
    (await session.call("run", { code })).text;
  const hover: Members["hover"] = ({ target }) => session.act({ op: "hover", ...placeOf(target) });
  const click =
    (manner: object): Members["left_click"] =>
    ({ target, modifiers }) =>
      session.act({ op: "click", ...placeOf(target), modifiers, ...manner });
  const button =
    (method: "down" | "up"): Members["left_mouse_down"] =>
    async (input) => {
      await hover(input);
      await session.run({ code: `await page.mouse.${method}()` });
    };

  return {
    async navigate({ url }) {
      const isHistory = ["back", "forward", "reload"].includes(url);
      const address = HAS_SCHEME.test(url.trim()) ? url : `https://${url.trim()}`;
      await session.act(isHistory ? { op: url } : { op: "goto", url: address });
      return session.activeTab();
    },
    async screenshot() {
      const answer = await session.aside("screenshot", {});
      shownWidth = Number(/^Screenshot of the viewport, (\d+)/m.exec(answer.text)?.[1]);
      return pictureIn(answer);
    },
    zoom: async ({ region }) =>
      pictureIn(await session.aside("run", { code: scripts.crop(region, shownWidth) })),
    left_click: click({}),
    right_click: click({ button: "right" }),
    middle_click: click({ button: "middle" }),
    double_click: click({ count: 2 }),
    triple_click: click({ count: 3 }),
    hover,
    mouse_move: hover,
    left_click_drag: ({ from, target }) =>
      session.act({ op: "drag", ...placeOf(from), to: placeOf(target) }),
    left_mouse_down: button("down"),
    left_mouse_up: button("up"),
    scroll({ target, scroll_direction: direction, scroll_amount: notches }) {
      if (!Object.hasOwn(DIRECTIONS, direction))
        throw new ToolError("scroll_direction must be up, down, left or right. Nothing ran.");
      const [dx, dy] = DIRECTIONS[direction].map((sign) => sign * (notches ?? 3) * NOTCH_PX);
      return session.act({ op: "scroll", ...placeOf(target), dx, dy });
    },
    scroll_to: ({ target }) => session.act({ op: "scroll", ...placeOf(target) }),
    type: ({ text }) => session.act({ op: "type", text }),
    key({ text, repeat }) {
      const [chords, count] = [chordsOf(text), repeat ?? 1];
      if (!(count >= 1 && count <= MAX_REPEATS))
        throw new ToolError(`repeat must be from 1 to ${MAX_REPEATS}. Nothing ran.`);
      if (chords.length === 1) return session.act({ op: "press", key: chords[0], count });
      const all = Array.from({ length: count }, () => chords).flat();
      return session.act(...all.map((key) => ({ op: "press", key })));
    },
    hold_key: ({ text, duration }) =>
      session.run({ code: scripts.holdKeys(keysOf(text), msOf(duration)) }),
    async form_input({ target, value }) {
      const place = placeOf(target);
      if (typeof value === "boolean") return session.act({ op: "check", ...place, checked: value });
      const { text } = await session.call("snapshot", { scope: target.ref, maxChars: 1_000 });
      session.untold.push(...notesIn(text).filter((note) => !note.includes("were left out")));
      const role = new RegExp(`\\[(?:\\d+-)?${/(\d+)\D*$/.exec(target.ref)?.[1]}\\] (\\w+)`);
      const isChoice = /^(?:combobox|listbox|button|clickable)$/.test(role.exec(text)?.[1] ?? "");
      return session.act({ op: isChoice ? "select" : "fill", ...place, value });
    },
    read_page: ({ ref, filter }) =>
      read(
        CURSOR.test(ref ?? "")
          ? { cursor: ref }
          : { scope: ref, interactive: filter === "interactive" },
      ),
    async find({ query }) {
      const found = await read({ find: query });
      const notes = notesIn(found);
      const missed = notes.find((note) => note.startsWith("Note: No line matches"));
      if (!missed) return found;
      // The query may describe an element in words that the page does not have.
      session.untold.push(...notes.filter((note) => note !== missed));
      return `Note: No line has those words. These are the page's controls.\n${await read({ interactive: true })}`;
    },
    get_page_text: () => read({}),
    wait: ({ duration }) => session.act({ op: "wait", ms: msOf(duration) }),
    file_upload: ({ target, paths, document_ids: names }) =>
      session.act({
        op: "upload",
        ...placeOf(target),
        files: [...(paths ?? []), ...(names ?? [])],
      }),
    read_console: () => valueOf(scripts.READ_CONSOLE),
    read_network: async () => valueOf(scripts.readNetwork((await session.activeTab()).tab_id)),
    javascript_exec: ({ text }) => valueOf(scripts.evaluate(text)),
    async new_tab() {
      await session.aside("run", { actions: [{ op: "goto", url: "about:blank", newTab: true }] });
      return session.activeTab();
    },
    list_tabs: () => session.tabs(),
    async switch_tab({ tab_id }) {
      await session.turnTo(tab_id);
      return session.activeTab();
    },
    close_tab: ({ tab_id }) => session.turnTo(tab_id, true),
  };
}
