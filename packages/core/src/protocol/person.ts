/** What crosses between a host and the worker for the sake of a person who watches or steps in. */
import * as z from "zod/mini";
import type { Step } from "./steps.ts";
import type { Box } from "./geometry.ts";

/** Who answered a question: the app's `approve` hook, or a person in the live view. */
export type Approver = "hook" | "view";

/** Something that the host may take minutes to answer. The call's deadlines pause meanwhile. */
export type PersonRequest =
  /** Answer with the `Approver`, or with an error whose message is the reason for the denial. */
  | { for: "approval"; step: Step }
  /** Answer with the value of a secret that is a function. */
  | { for: "secret"; name: string }
  /** Answer once a person has done what `text` asks on the page at `url`. */
  | { for: "handoff"; text: string; url: string }
  /** Answer once the person who took over has handed back. */
  | { for: "handback" };

export function isForPerson(ask: { for: string }): ask is PersonRequest {
  return ["approval", "secret", "handoff", "handback"].includes(ask.for);
}

/** One line of the live view's list of steps, or of the trace's. */
export interface StepRecord {
  id: number;
  words: string;
  state: "asking" | "running" | "done" | "failed" | "denied" | "stale" | "person";
  by?: Approver;
  /** Why it failed. */
  reason?: string;
  /** While it is being asked about: its tab, and where its element is in that one's viewport. */
  tab?: string;
  box?: Box;
}

export interface TabSummary {
  id: string;
  url: string;
  title: string;
  current: boolean;
}

/** A JPEG in base64, and the size of the viewport that it shows, in CSS pixels. */
export interface ScreenFrame {
  data: string;
  /** The `id` of the tab that it shows. */
  tab: string;
  width: number;
  height: number;
}

/** The answer to `watch`. */
export interface WatchReply {
  /** Grows with every change. */
  version: number;
  tabs: TabSummary[];
  /** The latest steps, if they have changed since the version that the host had seen. */
  steps?: StepRecord[];
  /** A dialog that waits for the person. */
  dialog?: { type: string; message: string; defaultValue: string };
  frame?: ScreenFrame;
}

export type PersonModifier = "Alt" | "ControlOrMeta" | "Shift";

/** What a person does to the current tab. Places are in CSS pixels of its viewport. */
export type PersonInput =
  | {
      type: "move" | "down" | "up";
      x: number;
      y: number;
      button?: "left" | "right" | "middle";
      clickCount?: number;
      modifiers?: PersonModifier[];
    }
  | { type: "wheel"; x: number; y: number; dx: number; dy: number }
  /** `key` is as in Playwright, such as `Shift+Tab`. */
  | { type: "press"; key: string }
  | { type: "type" | "paste"; text: string }
  | { type: "goto"; url: string }
  | { type: "back" | "forward" | "reload" | "new-tab" }
  | { type: "tab" | "close-tab"; id: string }
  | { type: "dialog"; accept: boolean; text?: string };

const place = { x: z.number(), y: z.number() };

export const personInputs: z.ZodMiniType<PersonInput[]> = z.array(
  z.discriminatedUnion("type", [
    z.object({
      type: z.enum(["move", "down", "up"]),
      ...place,
      button: z.optional(z.enum(["left", "right", "middle"])),
      clickCount: z.optional(z.int()),
      modifiers: z.optional(z.array(z.enum(["Alt", "ControlOrMeta", "Shift"]))),
    }),
    z.object({ type: z.literal("wheel"), ...place, dx: z.number(), dy: z.number() }),
    z.object({ type: z.literal("press"), key: z.string() }),
    z.object({ type: z.enum(["type", "paste"]), text: z.string() }),
    z.object({ type: z.literal("goto"), url: z.string() }),
    z.object({ type: z.enum(["back", "forward", "reload", "new-tab"]) }),
    z.object({ type: z.enum(["tab", "close-tab"]), id: z.string() }),
    z.object({ type: z.literal("dialog"), accept: z.boolean(), text: z.optional(z.string()) }),
  ]),
);

/**
 * What a person does in the live view. An answer's `id` is that of the state's `question`. A command
 * that is sent again with the same `once` is not carried out again.
 */
export type ViewCommand = { once?: string } & (
  | { type: "take-over" | "hand-back" }
  /** Hands back without having done what was asked. */
  | { type: "decline"; reason?: string }
  | { type: "input"; inputs: PersonInput[] }
  | { type: "answer"; id: number; approve: boolean; reason?: string }
);

/** What the live view's page posts to its own address. */
export type ViewRequest =
  | ViewCommand
  | { type: "next"; seen?: ViewUpdate["seen"]; frames?: boolean };

const once = z.optional(z.string().check(z.maxLength(64)));
const reason = z.optional(z.string());

export const viewCommand: z.ZodMiniType<ViewCommand> = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["take-over", "hand-back"]), once }),
  z.object({ type: z.literal("decline"), reason, once }),
  z.object({ type: z.literal("input"), inputs: personInputs, once }),
  z.object({ type: z.literal("answer"), id: z.int(), approve: z.boolean(), reason, once }),
]);

/** The `view` request. None of these waits for a running call, or changes whose settings are in force. */
export type ViewOrder =
  /** While a view is `present`, steps are recorded. A call that is running is kept from its `port`. */
  | { do: "open"; present: boolean; port?: number }
  /** Answered with a `WatchReply` once there is one after `seen`, or after a second. */
  | { do: "watch"; seen: number; frames: boolean }
  /** Answers every open `watch` at once. */
  | { do: "wake" }
  | { do: "control"; held: boolean }
  | { do: "input"; inputs: PersonInput[] };

/** All that the live view's page shows, but for the picture. */
export interface ViewState extends Pick<WatchReply, "tabs" | "dialog"> {
  phase: "idle" | "working" | "waiting" | "yours" | "ended";
  steps: StepRecord[];
  question?: { id: number; words: string; step: Step };
  /** What the agent, or the app, has asked the person to do. */
  request?: string;
  /** Why there is no picture, or why the session ended. */
  problem?: string;
}

/** The answer to the page's `next` request, with whatever it has not seen. */
export interface ViewUpdate {
  seen: { state: number; frame: number };
  state?: ViewState;
  frame?: ScreenFrame;
}
