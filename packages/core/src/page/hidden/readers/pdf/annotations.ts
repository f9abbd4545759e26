/** What a person filled in or wrote on a page, which is not part of the page's own text. */

/** As PDF.js gives it. */
export interface Annotation {
  subtype: string;
  rect: number[];
  hidden?: boolean;
  password?: boolean;
  fieldName?: string;
  alternativeText?: string;
  fieldValue?: string | string[] | null;
  contentsObj?: { str: string };
  titleObj?: { str: string };
  /** The text that a highlight or a strike lies on. */
  overlaidText?: string;
}

export function writtenIn({ subtype, fieldValue, contentsObj }: Annotation): string {
  return subtype === "Widget" ? [fieldValue ?? []].flat().join(", ") : (contentsObj?.str ?? "");
}

function lineOf(annotation: Annotation): string | undefined {
  const { subtype, hidden, password, overlaidText } = annotation;
  const text = writtenIn(annotation).trim().replaceAll(/\r\n?/g, "\n");
  // A popup repeats its parent's words, and a link's are only a description.
  if (hidden || password || subtype === "Popup" || subtype === "Link") return undefined;
  if (subtype === "StrikeOut" && overlaidText) return `Struck out: "${overlaidText}" ${text}`;
  if (!text) return undefined;
  if (subtype === "FreeText") return text;
  if (subtype === "Widget")
    return text === "Off"
      ? undefined
      : `${annotation.alternativeText || annotation.fieldName}: ${text}`;
  const author = annotation.titleObj?.str;
  return `Comment${author ? ` by ${author}` : ""}${overlaidText ? ` on "${overlaidText}"` : ""}: ${text}`;
}

export function annotationLines(annotations: Annotation[]): string[] {
  // Each button of a radio group reports the group's value.
  return [...new Set(annotations.flatMap((each) => lineOf(each) ?? []))];
}
