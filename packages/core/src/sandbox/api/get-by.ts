import {
  getByAltTextSelector,
  getByLabelSelector,
  getByPlaceholderSelector,
  getByRoleSelector,
  getByTestIdSelector,
  getByTextSelector,
  getByTitleSelector,
} from "embedded:playwright-injected";
import { forward } from "./extend.ts";
import { allowOptions } from "./options.ts";

const ROLE_OPTIONS = [
  "checked",
  "description",
  "disabled",
  "exact",
  "expanded",
  "includeHidden",
  "level",
  "name",
  "pressed",
  "selected",
];

const SELECTORS: Record<string, (text: string, options?: object) => string> = {
  getByAltText: getByAltTextSelector,
  getByLabel: getByLabelSelector,
  getByPlaceholder: getByPlaceholderSelector,
  getByRole: getByRoleSelector,
  getByTestId: (id) => getByTestIdSelector("data-testid", id),
  getByText: getByTextSelector,
  getByTitle: getByTitleSelector,
};

/** Gives a class that has `locator()` all the `getBy*` methods. */
export function addGetBy(
  type: abstract new (...args: never[]) => { locator(selector: string): unknown },
): void {
  forward(type, Object.keys(SELECTORS), (self, name, [text, options]) => {
    if (typeof text !== "string" && !(text instanceof RegExp)) {
      throw new TypeError(`${name}: expected a string or a regular expression, got ${typeof text}`);
    }
    allowOptions(name, options as object, name === "getByRole" ? ROLE_OPTIONS : ["exact"]);
    return self.locator(SELECTORS[name]?.(text as string, options ?? undefined) ?? "");
  });
}
