import type { ToolCall, ToolResult } from "../model-server/index.ts";
import data from "./scenarios.json" with { type: "json" };

export interface Step {
  tool: string;
  /** `{site}` stands for the site's origin, and `{button "Order"}` for that control's latest ID. */
  input: unknown;
  /** The rest describes the result, as the model's server must receive it. */
  fails?: boolean;
  says?: string[];
  /** The media type of its one image. */
  image?: string;
  /** The least and the most characters of its text. */
  length?: [number, number];
}

export interface Scenario {
  name: string;
  /** The scripted model's replies. The steps of one turn are parallel tool calls. */
  turns: Step[][];
  /** Core's tools and instructions must reach the model unchanged. */
  advertises?: boolean;
  /** What the site must have been sent. Default: nothing. */
  orders?: string[];
  /** What happens when the browser asks the site for `/interrupt`. */
  interrupt?: "abort" | "kill";
  /** The agent is set up without the adapter's way to stop on session loss. */
  ignoresLoss?: boolean;
  /** The loop must end without the model's final answer. */
  endsEarly?: boolean;
  /** By adapter, why its framework cannot pass. The scenario still runs, and must fail. */
  skip?: Record<string, string>;
}

export const scenarios = data as Scenario[];

/** The calls that follow `results`, or none once the turns are used up. */
export function nextCalls({ turns }: Scenario, results: ToolResult[], site: string): ToolCall[] {
  let done = 0;
  const turn = turns.find((steps) => (done += steps.length) > results.length) ?? [];
  const fill = (_: string, value: unknown): unknown =>
    typeof value === "string"
      ? value
          .replaceAll("{site}", site)
          .replace(/^\{(\w+ ".*")\}$/, (_, label) => idOf(label, results))
      : value;
  return turn.map(({ tool, input }) => ({
    name: tool,
    input: JSON.parse(JSON.stringify(input, fill)),
  }));
}

function idOf(label: string, results: ToolResult[]): string {
  const lines = results
    .filter(({ name }) => name === "snapshot" || name === "read_page")
    .flatMap(({ text }) => text.split("\n"));
  const id = /\[([\w-]+)\]/.exec(lines.findLast((line) => line.includes(`] ${label}`)) ?? "")?.[1];
  if (!id) throw new Error(`No snapshot showed the model ${label}.`);
  return id;
}
