/** Mends input that is slightly wrong but has one meaning. What it cannot mend it leaves to the schema. */
import { repairCode } from "./repair-code.ts";
import { actionSchema, type ToolName } from "./tool-inputs.ts";

type Fields = Record<string, unknown>;

const FIELDS_OF = new Map<unknown, string[]>(
  actionSchema.def.options.map(({ shape }) => [shape.op.def.values[0], Object.keys(shape)]),
);
/** The field that holds what an operation enters. Models mix these up. */
const PAYLOADS = new Map<unknown, string>([
  ["fill", "value"],
  ["type", "text"],
  ["highlight", "text"],
  ["select", "values"],
  ["press", "key"],
  ["upload", "files"],
  ["goto", "url"],
]);
const FLAGS = [
  "interactive",
  "diff",
  "includeIframes",
  "fullPage",
  "labels",
  "checked",
  "newTab",
  "close",
];
const NUMBERS = ["maxChars", "quality", "index", "x", "y", "dx", "dy", "count", "ms", "delay"];
/** What other tools call an operation, in lower case and without separators. */
const OTHER_OPS = new Map<string, Fields>([
  ["uncheck", { op: "check", checked: false }],
  ["dblclick", { op: "click", count: 2 }],
  ["doubleclick", { op: "click", count: 2 }],
  ["rightclick", { op: "click", button: "right" }],
  ["draganddrop", { op: "drag" }],
  ["selecttext", { op: "highlight" }],
  ["waitfor", { op: "wait" }],
  ["navigate", { op: "goto" }],
  ["newtab", { op: "goto", newTab: true }],
  ["goback", { op: "back" }],
  ["goforward", { op: "forward" }],
  ["refresh", { op: "reload" }],
  ["closetab", { op: "tab", close: true }],
]);
/** What other tools call a field, where the operation has that field. */
const OTHER_NAMES = {
  count: ["clickCount"],
  modifiers: ["modifier"],
  gone: ["textGone"],
  ms: ["timeout"],
  dx: ["deltaX"],
  dy: ["deltaY"],
  input: ["arguments", "args", "inputs"],
};
const MODIFIERS = new Map([
  ["shift", "Shift"],
  ["control", "Control"],
  ["ctrl", "Control"],
  ["alt", "Alt"],
  ["option", "Alt"],
  ["meta", "Meta"],
  ["cmd", "Meta"],
  ["command", "Meta"],
]);
/** `40,90`, or `0-7 40,90` for an offset in an element. */
const POINT = /^(?:\[?(\d+-\d+)\]?[\s,:]+)?\(?(\d+(?:\.\d+)?), ?(\d+(?:\.\d+)?)\)?$/;
/** Values that say nothing, besides blanks. */
const DEFAULTS: Fields = { dialog: "dismiss", button: "left", count: 1 };

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function fromJson(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** What a model that must send every field sends for one that it does not mean. */
function isBlank(value: unknown): boolean {
  return value === "" || (Array.isArray(value) && value.length === 0);
}

function drop(fields: Fields, unwanted: (value: unknown, name: string) => boolean): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => !unwanted(value, name)),
  );
}

/** Moves a field from its other names to its own, unless they disagree. */
function rename(
  fields: Fields,
  name: string,
  aliases: string[],
  mend = (value: unknown): unknown => value,
): Fields {
  const given = [name, ...aliases].filter((each) => Object.hasOwn(fields, each));
  const meant = given.filter((each) => !isBlank(fields[each]));
  const values = (meant.length > 0 ? meant : given.slice(0, 1)).map((each) => mend(fields[each]));
  if (new Set(values.map((value) => JSON.stringify(value))).size !== 1) return fields;
  return { ...drop(fields, (_, each) => given.includes(each)), [name]: values[0] };
}

function mendId(id: unknown): unknown {
  if (typeof id !== "string" && typeof id !== "number") return id;
  return /^[\s[]*(?:(?:id|ref)=|[@#])?(\d+(?:-\d+)?|p\d+)[\s\]]*$/.exec(String(id))?.[1] ?? id;
}

function mendText(value: unknown): unknown {
  const only: unknown = Array.isArray(value) && value.length === 1 ? value[0] : value;
  return typeof only === "number" ? String(only) : only;
}

function mendList(value: unknown): unknown {
  return Array.isArray(value) && value.length !== 1 ? value.map(mendText) : mendText(value);
}

function mendScalars(given: Fields): Fields {
  const fields = drop(given, (value) => value === null || value === undefined);
  for (const name of [...FLAGS, ...NUMBERS]) {
    const value = fromJson(fields[name]);
    if (typeof value === (FLAGS.includes(name) ? "boolean" : "number")) fields[name] = value;
  }
  return fields;
}

function mendModifiers(given: unknown): unknown {
  const value = fromJson(given);
  const names: unknown = typeof value === "string" ? value.split(/[\s,+]+/).filter(Boolean) : value;
  if (!Array.isArray(names)) return given;
  return names.map((name: unknown) => MODIFIERS.get(String(name).toLowerCase()) ?? name);
}

/** Where a model sends every field, the point (0, 0) is one that it does not mean. */
function withoutOrigin(fields: Fields): Fields {
  const atOrigin = fields["x"] === 0 && fields["y"] === 0;
  return atOrigin ? drop(fields, (_, name) => name === "x" || name === "y") : fields;
}

function mendDestination(given: unknown, sendsAll: boolean): unknown {
  const value = typeof given === "string" && !given.includes("{") ? given : fromJson(given);
  const [, id, x, y] = (typeof value === "string" && POINT.exec(value)) || [];
  if (x && y) return { ...(id && { id }), x: Number(x), y: Number(y) };
  if (typeof value === "string" || typeof value === "number")
    return value === "" ? undefined : { id: mendId(value) };
  if (!isFields(value)) return value;
  const place = drop(rename(mendScalars(value), "id", ["ref", "target"], mendId), isBlank);
  const meant = sendsAll ? withoutOrigin(place) : place;
  return Object.keys(meant).length > 0 ? meant : undefined;
}

function mendOp(given: Fields): Fields {
  const fields = rename(given, "op", ["kind", "action"]);
  const name = String(fields["op"])
    .toLowerCase()
    .replaceAll(/[\s_-]/g, "");
  return { ...fields, ...(FIELDS_OF.has(name) ? { op: name } : OTHER_OPS.get(name)) };
}

function repairAction(given: unknown): unknown {
  const parsed = fromJson(given);
  if (!isFields(parsed)) return given;
  let fields = rename(mendOp(mendScalars(parsed)), "id", ["ref", "target"], mendId);
  const known = FIELDS_OF.get(fields["op"]);
  if (!known) return fields;
  const onlyPauses = fields["op"] === "wait" && (fields["ms"] ?? fields["timeout"]) === 0;
  fields = drop(fields, (value, name) => value === 0 && ["dx", "dy", "count", "ms"].includes(name));
  for (const [name, others] of Object.entries(OTHER_NAMES))
    if (known.includes(name)) fields = mendScalars(rename(fields, name, others));
  const payload = PAYLOADS.get(fields["op"]);
  if (payload) {
    const aliases = ["value", "text", "values"].filter((name) => name !== payload);
    fields = rename(
      fields,
      payload,
      aliases,
      payload === "values" || payload === "files" ? mendList : mendText,
    );
  }
  if (fields["op"] === "wait")
    fields = rename(rename(fields, "text", ["value"], mendText), "gone", [], mendText);
  fields = rename(fields, "replace", [], mendText);
  if (typeof fields["button"] === "string") fields["button"] = fields["button"].toLowerCase();
  fields = rename(fields, "modifiers", [], mendModifiers);
  const sendsAll = Object.entries(fields).some(
    ([name, value]) => !known.includes(name) && isBlank(value),
  );
  if (sendsAll) fields = withoutOrigin(fields);
  const input = fromJson(fields["input"]);
  if (isFields(input))
    fields["input"] = known.includes("input") || Object.keys(input).length > 0 ? input : undefined;
  const via = fromJson(fields["via"]);
  if (Array.isArray(via))
    fields["via"] = via.flatMap((each) => mendDestination(each, sendsAll) ?? []);
  if ("to" in fields) fields["to"] = mendDestination(fields["to"], sendsAll);
  if (onlyPauses && !fields["text"] && !fields["gone"]) fields["ms"] = 0;
  // An empty answer to a prompt is not its default, unless the model leaves every field empty.
  const answersPrompt = fields["dialog"] === "accept" && !sendsAll;
  return drop(fields, (value, name) => {
    if (name === payload || name === "op") return false;
    if (name === "promptText" && value === "" && answersPrompt) return false;
    if (value === undefined || isBlank(value)) return true;
    return !known.includes(name) && (value === 0 || value === false || value === DEFAULTS[name]);
  });
}

function repairRun(given: Fields): Fields {
  const fields = drop(given, (value) => isBlank(fromJson(value)) && value !== given["code"]);
  if (typeof fields["code"] === "string" && !fields["code"].trim()) delete fields["code"];
  if (typeof fields["code"] === "string") fields["code"] = repairCode(fields["code"]);
  if ("actions" in fields) {
    const actions = fromJson(fields["actions"]);
    const list = isFields(actions) ? [actions] : actions;
    fields["actions"] = Array.isArray(list) ? list.map(repairAction) : list;
  }
  return fields;
}

export function repair(tool: ToolName, input: unknown): unknown {
  const parsed = isBlank(input) ? {} : (fromJson(input) ?? {});
  if (!isFields(parsed)) return parsed;
  if (tool === "run") return repairRun(mendScalars(parsed));
  const fields = drop(mendScalars(parsed), (value) => typeof value === "string" && !value.trim());
  if (tool === "snapshot") {
    const named = rename(fields, "scope", ["id", "ref", "target"], mendId);
    return drop(
      rename(named, "cursor", [], mendText),
      (value, name) => name === "maxChars" && value === 0,
    );
  }
  if (fields["type"] === "jpg") fields["type"] = "jpeg";
  if (typeof fields["quality"] === "number") fields["quality"] = Math.round(fields["quality"]);
  if (fields["quality"] === 0 && fields["type"] !== "jpeg") delete fields["quality"];
  return rename(fields, "id", ["ref", "target"], mendId);
}
