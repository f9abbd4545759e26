import { expect, test, vi } from "vitest";
import { commandSteps } from "./command-steps.ts";

// These exist only in the worker's bundle, and only the table itself is looked at.
vi.mock("embedded:playwright-utility", () => ({}));
vi.mock("embedded:script/page/main-world/functions", () => ({}));
vi.mock("../features/input/mouse.ts", () => ({}));
vi.mock("./network/routes.ts", () => ({}));
vi.mock("./topics.ts", () => ({}));

const where = (holds: (meaning: any) => unknown) =>
  Object.entries(commandSteps).flatMap(([method, meaning]) => (holds(meaning) ? method : []));

test("no input, script or request goes unasked", () => {
  const acts =
    /^(keyboard|mouse|touchscreen|api)\.|evaluate|click|fill|press|goto|\.set(?!Viewport)[A-Z]/;
  expect(where(({ step }) => !step).filter((method) => acts.test(method))).toEqual([]);
});

test("all input and navigation is followed by what changed, and must be awaited", () => {
  const input = /^(keyboard|mouse|touchscreen)\.|\.(click|fill|type|press|select|goto|reload)$/;
  const others = where(({ changesPage, mayStayOpen }) => !changesPage || mayStayOpen);
  expect(others.filter((method) => input.test(method))).toEqual([]);
});

test("a step names what would be sent, and a change to nothing is no step", () => {
  const fetch = { url: "https://shop.example/pay", method: "POST", body: btoa("sum=40") };
  expect(commandSteps["api.fetch"].step!(fetch as never, {} as never)).toEqual({
    kind: "request",
    url: fetch.url,
    value: "POST sum=40",
  });
  const styled = (style: string) =>
    commandSteps["page.screenshot"].step!({ options: { style } } as never, {} as never);
  expect(styled("a { color: red }")).toBeUndefined();
  expect(styled("a { background: url(/x) }")).toMatchObject({ kind: "script" });
});
