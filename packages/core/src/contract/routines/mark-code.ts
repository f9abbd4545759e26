/** Writes placeholders into the literals of run code, and leaves the rest of it as it was written. */
import { parse, type AnyNode } from "acorn";
import type { InputPlaces } from "./input-places.ts";
import { escapeBraces, placeholder, type Filter } from "./placeholders.ts";

const OPEN = "async function run() {\n";
/** Their first argument is a selector, a script or JSON. */
const READS_SYNTAX =
  /^(locator|frameLocator|\$\$?(eval)?|waitForSelector|querySelector(All)?|closest|matches|evaluate(Handle)?|waitForFunction|eval|parse)$/;
const TAKES_SELECTOR =
  /^(click|dblclick|tap|hover|focus|fill|type|press|(un)?check|selectOption|setInputFiles|inputValue|inner(Text|HTML)|textContent|getAttribute|is[A-Z]\w+)$/;
const SELECTOR = /^(text|css|xpath|role)=|^\(?\/\/|:(has-)?text(-is)?\(|\[[\w-]+[*^$~]?=/;
const ID = /^(aria-ref=)?\[?((?:\d+-)?\d+)\]?( >> .*)?$/s;

function* nodesIn(node: AnyNode, parent?: AnyNode): Generator<[AnyNode, AnyNode | undefined]> {
  yield [node, parent];
  for (const child of Object.values(node).flat() as (AnyNode | null)[])
    if (typeof child?.type === "string") yield* nodesIn(child, node);
}

function lastName(node: AnyNode): string {
  if (node.type === "MemberExpression") return lastName(node.property);
  return node.type === "Identifier" ? node.name : "";
}

function isOpen(before: string): boolean {
  return /["'`]/.test(before.replaceAll(/\\.|(["'`])(?:\\.|(?!\1)[^\\])*\1/g, ""));
}

/** How a value stays text in a literal, which depends on what the code does with that. */
function filterIn(
  node: AnyNode,
  parent: AnyNode | undefined,
  text: string,
): (before: string) => Filter | undefined {
  const isCall = parent?.type === "CallExpression" || parent?.type === "NewExpression";
  const callee = isCall && parent.arguments[0] === node ? parent.callee : undefined;
  const method = callee ? lastName(callee) : "";
  const owner = callee?.type === "MemberExpression" ? lastName(callee.object) : "";
  if (method === "RegExp") return () => "regex";
  const isSyntax =
    READS_SYNTAX.test(method) ||
    (TAKES_SELECTOR.test(method) && /(page|frame|popup)$/i.test(owner)) ||
    SELECTOR.test(text);
  // XPath has no escapes.
  if (isSyntax)
    return (before) => (isOpen(before) && !/^(xpath=|[(.]*\/\/)/.test(text) ? "quoted" : "plain");
  const isUrl = method === "goto" || /^(https?:\/\/|\/|[?&]\w+=)/.test(text);
  return () => (isUrl ? "url" : undefined);
}

/** `names` has the element's name for each ID. Gives the code, and the IDs that stood in it. */
export function markCode(
  code: string,
  places: InputPlaces,
  names: Record<string, string>,
): { code: string; ids: string[] } {
  const edits: { start: number; end: number; text: string }[] = [];
  const ids: string[] = [];
  const write = ({ start, end }: AnyNode, text: string): void => {
    edits.push({ start: start - OPEN.length, end: end - OPEN.length, text });
  };
  const marked = (
    node: AnyNode,
    parent: AnyNode | undefined,
    text: string,
    whole = text,
  ): string => {
    const [, engine = "", id = "", rest = ""] = ID.exec(text) ?? [];
    if (!Object.hasOwn(names, id))
      return places.mark(text, "code", { filterAfter: filterIn(node, parent, whole) });
    ids.push(id);
    const inside = places.mark(rest, "code", { filterAfter: filterIn(node, parent, "css=") });
    return engine + placeholder(`@${names[id]}`) + inside;
  };

  for (const [node, parent] of nodesIn(parse(`${OPEN}${code}\n}`, { ecmaVersion: "latest" }))) {
    if (node.type === "TemplateLiteral") {
      const whole = node.quasis.map(({ value }) => value.cooked).join("x");
      for (const quasi of node.quasis) {
        const cooked = quasi.value.cooked ?? "";
        const text = marked(node, parent, cooked, whole);
        if (text !== escapeBraces(cooked)) write(quasi, text.replaceAll(/[\\`]|\$(?=\{)/g, "\\$&"));
      }
    } else if (node.type !== "Literal") continue;
    else if (node.regex) {
      const { pattern, flags } = node.regex;
      const text = places.mark(pattern, "code", { anyCase: flags.includes("i") });
      if (text !== escapeBraces(pattern)) write(node, `/${text}/${flags}`);
    } else if (typeof node.value === "string") {
      const text = marked(node, parent, node.value);
      if (text !== escapeBraces(node.value)) write(node, JSON.stringify(text));
    } else if (typeof node.value === "number") {
      const name = places.nameOf(String(node.value));
      if (name)
        places.doubt(
          name,
          `it is a number in the code of step ${places.step}, where only text is replaced`,
        );
    }
  }

  let [result, at] = ["", 0];
  for (const { start, end, text } of edits.toSorted((one, other) => one.start - other.start)) {
    result += escapeBraces(code.slice(at, start)) + text;
    at = end;
  }
  return { code: result + escapeBraces(code.slice(at)), ids };
}
