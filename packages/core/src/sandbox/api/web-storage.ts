import { FunctionSource, evaluate } from "./evaluation.ts";
import { extend } from "./extend.ts";
import { Page } from "./page.ts";

const CALL = new FunctionSource("([area, method, args]) => window[area][method](...args)");
const ITEMS = new FunctionSource(
  "(area) => Object.keys(window[area]).map((name) => ({ name, value: window[area].getItem(name) }))",
);

function webStorage(page: Page, area: "localStorage" | "sessionStorage"): object {
  const subject = { frame: page._frame._id };
  const methods = ["clear", "getItem", "removeItem", "setItem"].map((method) => [
    method,
    (...args: unknown[]) => evaluate(`webStorage.${method}`, subject, CALL, [area, method, args]),
  ]);
  return {
    ...Object.fromEntries(methods),
    items: () => evaluate("webStorage.items", subject, ITEMS, area),
  };
}

extend(Page, {
  get localStorage(): object {
    return webStorage(this as unknown as Page, "localStorage");
  },
  get sessionStorage(): object {
    return webStorage(this as unknown as Page, "sessionStorage");
  },
});
