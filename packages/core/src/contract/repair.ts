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
  ["select", "values"],
  ["press", "key"],
  ["upload", "files"],
  ["goto", "url"],
]);
const FLAGS = ["interactive", "diff", "includeIframes", "fullPage", "checked"];
const NUMBERS = ["maxChars", "quality", "dy", "index"];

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
  return /^[\s[]*(?:(?:id|ref)=|[@#])?(\d+(?:-\d+)?)[\s\]]*$/.exec(String(id))?.[1] ?? id;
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

function repairAction(given: unknown): unknown {
  const parsed = fromJson(given);
  if (!isFields(parsed)) return given;
  let fields = rename(mendScalars(parsed), "op", ["kind", "action"]);
  fields = rename(fields, "id", ["ref", "target"], mendId);
  if (fields["op"] === "uncheck") fields = { ...fields, op: "check", checked: false };
  const known = FIELDS_OF.get(fields["op"]);
  if (!known) return fields;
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
  return drop(fields, (value, name) => {
    if (name === payload || name === "op") return false;
    if (known.includes(name)) return isBlank(value) || (name === "dy" && value === 0);
    return (
      isBlank(value) || value === 0 || value === false || (name === "dialog" && value === "dismiss")
    );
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
  if (fields["quality"] === 0 && fields["type"] !== "jpeg") delete fields["quality"];
  return rename(fields, "id", ["ref", "target"], mendId);
}
