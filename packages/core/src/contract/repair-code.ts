const FENCED =
  /^(\s*)```[\w-]*[ \t]*(\r?\n[\s\S]*?)\s*```\s*$|^\s*```(?:(?:js|javascript) )?(.*?)```\s*$/;
const COMMENTS = /^(?:\s|\/\/[^\n]*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*/;
const EXPORT = /^(?:export default|module\.exports\s*=)\s*/;
const ARROW = /^(?:async\b\s*)?(?:\(([^()]*)\)|(page))\s*=>/;
const FUNCTION = /^(?:async\s+)?function\b\s*([\w$]*)\s*\(([^()]*)\)/;
const CALLED_AT_ONCE = /^\(\s*async\b[\s\S]*\}\s*\)\s*\([\w\s,{}]*\)$/;
const ANOTHER_STATEMENT = /\}\s*\)\s*\([\w\s,{}]*\)\s*[;\n]\s*\(\s*async\b/;

function parametersOf(source: string): string | undefined {
  const arrow = ARROW.exec(source);
  if (arrow) return arrow[1] ?? arrow[2];
  const [, name, parameters] = FUNCTION.exec(source) ?? [];
  if (!name) return parameters;
  // A function that the code goes on to call, or that other code follows, is a helper.
  const isAlone =
    source.split(name).length === 2 && source.endsWith("}") && !/\n\}[^]*\n\}$/.test(source);
  return isAlone && /\bpage\b/.test(parameters ?? "") ? parameters : undefined;
}

/** Makes a function body of code that came fenced, or as a whole function. Line numbers are kept. */
export function repairCode(given: string): string {
  const fenced = FENCED.exec(given);
  const code = fenced ? (fenced[3] ?? `${fenced[1]}${fenced[2]}`) : given;
  const lead = COMMENTS.exec(code)?.[0] ?? "";
  const trimmed = code.slice(lead.length).replace(EXPORT, "").trimEnd();
  const source = trimmed.endsWith(";") ? trimmed.slice(0, -1) : trimmed;
  // Without this the run would end while the function is still at work.
  if (CALLED_AT_ONCE.test(source) && !ANOTHER_STATEMENT.test(source))
    return `${lead}return ${source}`;
  const parameters = parametersOf(source);
  if (parameters === undefined) return code;
  const named = `{ page, context, browser${/\bexpect\b/.test(parameters) ? ", expect" : ""} }`;
  const values = parameters.trimStart().startsWith("{") ? named : "page, context, browser";
  return `${lead}return (${source}\n)(${values})`;
}
