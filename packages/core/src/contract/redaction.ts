import { textToBase64 } from "../protocol/bytes.ts";
import type { Settings } from "../protocol/wire.ts";

const ENTITIES: Record<string, string> = {
  "&": "amp",
  "<": "lt",
  ">": "gt",
  '"': "quot",
  "'": "apos",
  "\u00a0": "nbsp",
};
const JSON_ESCAPES: Record<string, string> = {
  "\n": "n",
  "\r": "r",
  "\t": "t",
  "\b": "b",
  "\f": "f",
};

function literal(text: string): string {
  return text.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}

function hex(code: number, digits: number): string {
  return code.toString(16).padStart(digits, "0");
}

/** Encoders differ in which characters they touch, so each character may come in any of its forms. */
function spellings(character: string): string {
  // Turkish has a dotted capital and a dotless small letter.
  if (/i/i.test(character)) return "(?:i\u0307?|[\u0130\u0131])";
  if (/[\dA-Za-z]/.test(character)) return character;
  const bytes = [...new TextEncoder().encode(character)];
  const units = character.split("").map((unit) => `\\\\{1,2}u${hex(unit.charCodeAt(0), 4)}`);
  const code = character.codePointAt(0) ?? 0;
  const forms = [
    // Twice encoded too, as in a URL inside a URL, or JSON inside JSON.
    bytes.map((byte) => `%(?:25)?${hex(byte, 2)}`).join(""),
    units.join(""),
    `&(?:#0*${code}|#x${hex(code, 1)}${ENTITIES[character] ? `|${ENTITIES[character]}` : ""});`,
    ...(JSON_ESCAPES[character] ? [`\\\\{1,2}${JSON_ESCAPES[character]}`] : []),
    ...('"\\/'.includes(character) ? [`\\\\{1,3}${literal(character)}`] : []),
    // As in a CSV file.
    ...(character === '"' ? ['""'] : []),
    /\s/.test(character) ? "[\\s+]" : literal(character),
  ];
  return `(?:${forms.join("|")})`;
}

/** The pattern ignores case, but outside ASCII another case has other bytes, or more letters. */
function cases(value: string): string[] {
  return /^[\0-\x7f]*$/.test(value) ? [value] : [value, value.toUpperCase(), value.toLowerCase()];
}

/**
 * Gives a function that replaces each value, in any case and in its URL-, JSON- and HTML-encoded forms, by
 * its mark. Text that `keep` matches is left as it is, and so is a mark from an earlier pass.
 */
export function createReplacer(
  marks: [value: string, mark: string][],
  keep?: RegExp,
): (text: string) => string {
  const entries = marks
    // A page shows a value with its white space collapsed, and a field may trim it.
    .flatMap(([value, mark]) =>
      [...new Set([value, value.trim().replaceAll(/\s+/g, " ")].flatMap(cases))].map((form) => ({
        form,
        mark,
      })),
    )
    .filter(({ form }) => form !== "")
    .toSorted((a, b) => b.form.length - a.form.length);
  if (entries.length === 0) return (text) => text;
  const kept = [...entries.map(({ mark }) => literal(mark)), ...(keep ? [keep.source] : [])];
  const values = entries.map(({ form }) => `(${Array.from(form, spellings).join("")})`);
  // The match that starts first wins, so a value inside a mark or an ID is never reached.
  const pattern = new RegExp([...values, ...kept].join("|"), "gi");
  // Two values may differ only in case.
  const exact = new Map(marks);
  return (text) =>
    text.replaceAll(pattern, (match, ...groups: unknown[]) => {
      const found = entries.find((_, index) => groups[index] !== undefined);
      return found ? (exact.get(match) ?? found.mark) : match;
    });
}

/** A secret's mark is the placeholder that the model writes for it. */
export function secretMarks(
  secrets: Record<string, { value?: unknown; totp?: string }> = {},
): [value: string, mark: string][] {
  return Object.entries(secrets).flatMap(([name, { totp, value = totp }]) =>
    typeof value === "string" ? [[value, `%${name}%`]] : [],
  );
}

/** The password of HTTP authentication, and both logins as they stand in a `Basic` header. */
export function loginMarks({
  httpCredentials,
  proxyLogin,
}: Pick<Settings, "httpCredentials" | "proxyLogin">): [value: string, mark: string][] {
  const logins = [httpCredentials, proxyLogin].filter((login) => login !== undefined);
  const headers = logins.map(({ username, password }) => textToBase64(`${username}:${password}`));
  const values = [...headers, ...(httpCredentials?.password ? [httpCredentials.password] : [])];
  return values.map((value) => [value, "[redacted]"]);
}
