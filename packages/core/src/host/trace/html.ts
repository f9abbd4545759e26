/** Markup that we wrote. Everything else that reaches a template is text. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Part = Html | string | number | false | undefined | Part[];

function sourceOf(part: Part): string {
  if (part instanceof Html) return part.source;
  if (Array.isArray(part)) return part.map(sourceOf).join("");
  if (part === false || part === undefined) return "";
  return String(part).replaceAll(/["&'<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template that escapes what is put into it. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(strings.map((text, index) => text + sourceOf(parts[index])).join(""));
}
