/** The sandbox's own functions that only read. The worker knows them by their text, and asks nobody. */
export const readingScripts = {
  identity: "value => value",
  property: "(value, name) => value[name]",
  path: "(value, keys) => { for (let at = 0; at < keys.length; at++) value = value?.[keys[at]]; return value; }",
  optionIndex: "option => option.index",
};
