import {
  getByAltTextSelector,
  getByLabelSelector,
  getByPlaceholderSelector,
  getByRoleSelector,
  getByTestIdSelector,
  getByTextSelector,
  getByTitleSelector,
} from "embedded:playwright-injected";
import { allowOptions } from "./options.ts";

export type Text = string | RegExp;
type Selector = (text: Text, options?: object) => string;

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

function checked(api: string, selector: Selector, known = ["exact"]): Selector {
  return (text, options) => {
    if (typeof text !== "string" && !(text instanceof RegExp))
      throw new TypeError(`${api}: expected a string or a regular expression, got ${typeof text}`);
    allowOptions(api, options, known);
    return selector(text, options ?? undefined);
  };
}

/** The selector behind each `getBy*` method. */
export const selectorBy = {
  altText: checked("getByAltText", getByAltTextSelector),
  label: checked("getByLabel", getByLabelSelector),
  placeholder: checked("getByPlaceholder", getByPlaceholderSelector),
  role: checked("getByRole", getByRoleSelector as Selector, ROLE_OPTIONS),
  testId: checked("getByTestId", (id) => getByTestIdSelector("data-testid", id)),
  text: checked("getByText", getByTextSelector),
  title: checked("getByTitle", getByTitleSelector),
};
