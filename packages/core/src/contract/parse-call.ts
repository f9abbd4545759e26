import * as z from "zod/mini";
import { flagOf, hintsFor, type HintStyle } from "./hints.ts";
import { limits } from "./limits.ts";
import { repair } from "./repair.ts";
import { inputsFor, routineProblem } from "./routines/parse.ts";
import type { Routine } from "../protocol/routine-format.ts";
import {
  actionSchema,
  OPTIONAL_OPS,
  toolSchemas,
  type Action,
  type ToolCall,
  type ToolName,
} from "./tool-inputs.ts";

export type ParsedCall = { call: ToolCall } | { problem: string };

const MAX_ISSUES = 4;
const CODE_EXAMPLE = { code: "return await page.title()" };
const ACTION_EXAMPLES: { [Op in Action["op"]]: Omit<Extract<Action, { op: Op }>, "op"> } = {
  click: { id: "0-7" },
  hover: { id: "0-7" },
  drag: { id: "0-7", to: { id: "0-9" } },
  fill: { id: "0-7", value: "text" },
  type: { id: "0-7", text: "text" },
  press: { id: "0-7", key: "Enter" },
  highlight: { text: "a phrase" },
  select: { id: "0-7", values: ["Label"] },
  check: { id: "0-7", checked: true },
  scroll: { dy: 600 },
  upload: { id: "0-7", files: ["report.pdf"] },
  wait: { text: "Saved" },
  goto: { url: "https://example.com/" },
  back: {},
  forward: {},
  reload: {},
  tab: { index: 0 },
  tool: { name: "search", input: { query: "mug" } },
  routine: { name: "order", input: { good: "Oats" } },
  handoff: { text: "Please pass the CAPTCHA" },
};

function examplesFor(tool: ToolName, allowCode: boolean, op?: unknown): Record<string, unknown>[] {
  if (tool === "snapshot") return [{}, { find: "Basket" }, { scope: "0-7" }];
  if (tool === "screenshot") return [{}, { fullPage: true }, { id: "0-7" }];
  const known =
    typeof op === "string" && Object.hasOwn(ACTION_EXAMPLES, op) ? (op as Action["op"]) : "click";
  const actions = { actions: [{ op: known, ...ACTION_EXAMPLES[known] }] };
  return allowCode && op === undefined ? [CODE_EXAMPLE, actions] : [actions];
}

/** In a shell, the fields of a tool and of a lone action are flags. */
function flagAt(path: PropertyKey[], input: unknown): string | undefined {
  const lone = path.length > 2 && (input as { actions?: unknown[] }).actions?.length === 1;
  const names = path.slice(lone ? 2 : 0);
  const isField = names.length > 0 && names.every((name) => typeof name === "string");
  return isField ? flagOf(names.join(".")) : undefined;
}

function explain(issue: z.core.$ZodIssue, tool: ToolName, flag: string | undefined): string {
  const path = flag ?? (z.core.toDotPath(issue.path) || "The input");
  if (issue.code === "unrecognized_keys") {
    const keys = issue.keys.slice(0, MAX_ISSUES).map((key) => JSON.stringify(key.slice(0, 40)));
    const known =
      issue.path.length > 0
        ? ""
        : ` Its fields are ${Object.keys(toolSchemas[tool].shape).join(", ")}.`;
    return `${path} cannot have ${keys.join(", ")}.${known}`;
  }
  if (issue.path.at(-1) === "op") {
    const ops = actionSchema.def.options.map(({ shape }) => shape.op.def.values[0]);
    return `${path} must be one of ${ops.filter((op) => !OPTIONAL_OPS.includes(op)).join(", ")}.`;
  }
  if (issue.code === "custom") return `${path} ${issue.message}.`;
  if (issue.input === undefined) return `${path} is missing.`;
  if (issue.code === "invalid_type") return `${path} must be of type ${issue.expected}.`;
  if (issue.code === "invalid_value")
    return `${path} must be one of ${issue.values.map(String).join(", ")}.`;
  const verb = Array.isArray(issue.input) ? "have" : "be";
  if (issue.code === "too_big")
    return `${path} must ${verb} at most ${issue.maximum}${verb === "have" ? " items" : ""}.`;
  if (issue.code === "too_small")
    return `${path} must ${verb} ${issue.inclusive ? "at least" : "over"} ${issue.minimum}.`;
  return `${path} must be a string or a list of strings.`;
}

function parseReplay({ replay, inputs }: { replay?: unknown; inputs?: unknown }): ParsedCall {
  const problem = routineProblem(replay);
  if (problem) return { problem: `The routine ${problem}. Nothing ran.` };
  const parsed = inputsFor(replay as Routine, inputs);
  if ("problem" in parsed) return { problem: `${parsed.problem} Nothing ran.` };
  return { call: { tool: "run", input: { replay: replay as Routine, ...parsed } } };
}

/** Validates a tool call. A host first repairs what a model wrote, and nothing else is ever repaired. */
export function parseCall(
  tool: string,
  input: unknown,
  { allowCode, hints }: { allowCode: boolean; hints?: HintStyle | undefined },
  fromModel: boolean,
): ParsedCall {
  if (tool !== "run" && tool !== "snapshot" && tool !== "screenshot") {
    return {
      problem: `There is no tool ${JSON.stringify(tool)}. Use run, snapshot or screenshot.`,
    };
  }
  if (tool === "run" && !fromModel && typeof input === "object" && input !== null) {
    if ("replay" in input) return parseReplay(input);
    if ("recording" in input) return { call: { tool, input: { recording: true } } };
  }
  const refuse = (reason: string, op?: unknown): ParsedCall => {
    const examples = examplesFor(tool, allowCode, op).map((each) =>
      hintsFor(hints).input(tool, each),
    );
    return { problem: `${reason} Nothing ran. Example: ${examples.join(" or ")}` };
  };
  const { code: sent } = (input ?? {}) as { code?: unknown };
  const isTooLong = (code: unknown): boolean =>
    typeof code === "string" && new TextEncoder().encode(code).length > limits.codeBytes;
  const tooLong = {
    problem: `The code is over ${limits.codeBytes} bytes. Split it into several runs.`,
  };
  if (isTooLong(sent)) return tooLong;

  const repaired = fromModel ? repair(tool, input) : input;
  const parsed = z.safeParse(toolSchemas[tool], repaired, { reportInput: true });
  if (!parsed.success) {
    const issues = parsed.error.issues.slice(0, MAX_ISSUES);
    const [, index] = issues[0]?.path ?? [];
    const action =
      typeof index === "number"
        ? (repaired as { actions: { op?: unknown }[] }).actions[index]
        : undefined;
    const reasons = issues.map((issue) =>
      explain(issue, tool, hints === "flags" ? flagAt(issue.path, repaired) : undefined),
    );
    return refuse(reasons.join(" "), action?.op);
  }
  if (tool !== "run") return { call: { tool, input: parsed.data } as ToolCall };

  const { code, actions } = parsed.data as z.infer<typeof toolSchemas.run>;
  if (actions && code === undefined) return { call: { tool, input: { actions } } };
  if (!allowCode)
    return refuse(
      code === undefined
        ? "Give run a list of actions."
        : "Code is switched off here. Use actions.",
    );
  if (actions || code === undefined)
    return refuse(`Give run either code or actions${actions ? ", not both" : ""}.`);
  return sent === undefined && isTooLong(code) ? tooLong : { call: { tool, input: { code } } };
}
