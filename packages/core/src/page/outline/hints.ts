/** The best guess at what a control with no name is for. */
import { classOf, matches } from "./dom.ts";
import { iconName, isStateClass, steadyClasses } from "./looks.ts";

const TELLING = [
  "title",
  "data-tooltip",
  "data-tip",
  "data-title",
  "data-action",
  "data-command",
  "data-testid",
  "name",
  "id",
];
const WORDS = /^[a-z][^:]*$/i;
const LONG_CHARS = 30;
const MAX_PEERS = 12;

function shapeHint(shape: Element): string {
  const colour = /^(?!none)[a-z]+$/.exec(shape.getAttribute("fill") ?? "")?.[0];
  // Whether a port is an input or an output is said by the group that places it.
  const group = shape.parentElement;
  const isPlaced =
    group?.localName === "g" && group.childElementCount === 1 && classOf(group) !== "";
  const [name = ""] = classOf(isPlaced ? group : shape).split(" ");
  return [colour, shape.localName, shape.id || withoutPrefix(name, 2)].filter(Boolean).join(" ");
}

/** A long name begins with its library's, and ends with what it is. */
function withoutPrefix(name: string, words: number): string {
  return /^\w+(-\w+){3,}$/.test(name) ? name.split("-").slice(-words).join("-") : name;
}

/** What the markup calls it, the most telling first. `all` adds what is worth saying only of one among several. */
function namesOf(element: Element, all: boolean): string[] {
  const icon = element.querySelector("i, svg, span, img");
  const ligature = matches(element, "input, select, textarea") ? "" : element.textContent.trim();
  const classes = matches(element, "[href], [role=gridcell]")
    ? []
    : `${steadyClasses(element)} ${icon ? steadyClasses(icon) : ""}`.trim().split(" ");
  const picture = (element.localName === "img" ? element : icon)?.getAttribute("src") ?? "";
  const data = all ? Object.values((element as HTMLElement).dataset ?? {}) : [];
  return [
    ...TELLING.map((name) => element.getAttribute(name)).filter((value) => WORDS.test(value ?? "")),
    iconName(element),
    icon && iconName(icon),
    /^\w+$/.exec(ligature)?.[0],
    ...data.filter((value) => WORDS.test(value ?? "") && !/^(true|false)$/.test(value ?? "")),
    all && /([a-z]\w*)\((?!\);)/i.exec(element.getAttribute("onclick") ?? "")?.[1],
    all && !picture.startsWith("data:") && /([a-z][\w-]*)\.\w+(?:$|\?)/i.exec(picture)?.[1],
    ...classes.filter((name, at) => at === 0 || (all && !isStateClass(name))),
    all && element.getAttribute("onclick"),
  ].filter((name): name is string => typeof name === "string" && name !== "");
}

/** The controls beside it that have no words either, also where each has a wrapper. */
function peersOf(element: Element): Element[] {
  const parent = element.parentElement;
  const isWrapped = parent?.childElementCount === 1;
  const around = isWrapped ? parent.parentElement : parent;
  if (
    !around ||
    around.childElementCount > MAX_PEERS ||
    matches(element, "input, select, textarea")
  )
    return [];
  return [...around.children]
    .map((each) => (isWrapped ? each.firstElementChild : each))
    .filter(
      (each): each is Element =>
        each !== element && each?.localName === element.localName && !each.textContent.trim(),
    );
}

export function hintOf(element: Element): string | undefined {
  if (element instanceof SVGGeometryElement) return shapeHint(element);
  const [first] = namesOf(element, false);
  const peers = peersOf(element);
  const isShared = peers.some((peer) => namesOf(peer, false)[0] === first);
  const shared = new Set(isShared ? peers.flatMap((peer) => namesOf(peer, true)) : []);
  const hint =
    (isShared ? namesOf(element, true).find((name) => !shared.has(name)) : undefined) ?? first;
  return hint && hint.length > LONG_CHARS ? withoutPrefix(hint, 3) : hint;
}
