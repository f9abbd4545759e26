import { expect, test, vi } from "vitest";
import { commands } from "../../protocol/commands/index.ts";
import { READS, commandSteps } from "./command-steps.ts";

// These exist only in the worker's bundle, and only the table itself is looked at.
vi.mock("embedded:playwright-utility", () => ({}));
vi.mock("embedded:script/page/main-world/functions", () => ({}));
vi.mock("../features/input/mouse.ts", () => ({}));
vi.mock("./network/routes.ts", () => ({}));
vi.mock("./topics.ts", () => ({}));

test("every command that run code can send is either marked as reading, or is asked about", () => {
  const undecided = Object.keys(commands).filter((method) => {
    const entry: unknown = commandSteps[method as keyof typeof commands];
    return entry !== READS && typeof entry !== "function";
  });
  expect(Object.keys(commands).length).toBeGreaterThan(90);
  expect(undecided).toEqual([]);
});

test("no input, script or request is marked as reading", () => {
  const acts =
    /^(keyboard|mouse|touchscreen|api)\.|evaluate|click|fill|press|goto|\.set(?!Viewport)[A-Z]/;
  const marked = Object.entries(commandSteps).filter(([, entry]) => entry === READS);
  expect(marked.map(([method]) => method).filter((method) => acts.test(method))).toEqual([]);
});
