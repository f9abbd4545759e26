import type { FacadeOptions } from "./options.ts";

const HIDDEN = "[redacted]";

export interface Redactor {
  /** Hides configured secrets, also in their URL- and JSON-encoded forms. */
  secrets(text: string): string;
  /** For what the SDK, a socket or a provider said. Also hides keys, tokens and signed URLs. */
  diagnostic(text: string): string;
}

function spellings(value: string): string[] {
  const text = value.toWellFormed();
  const encoded = [
    encodeURIComponent(text),
    encodeURI(text),
    new URLSearchParams({ "": text }).toString().slice(1),
  ];
  const lower = encoded.map((form) => form.replaceAll(/%[\dA-F]{2}/g, (hex) => hex.toLowerCase()));
  return [value, JSON.stringify(value).slice(1, -1), ...encoded, ...lower];
}

/** One pass, longest first, so that a replacement is never itself searched. */
function replacer(marks: [value: string, mark: string][]): (text: string) => string {
  const table = new Map(
    marks.flatMap(([value, mark]) => spellings(value).map((form) => [form, mark] as const)),
  );
  if (table.size === 0) return (text) => text;
  const forms = [...table.keys()]
    .toSorted((a, b) => b.length - a.length)
    .map((form) => form.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp(forms.join("|"), "g");
  return (text) => text.replaceAll(pattern, (form) => table.get(form) ?? HIDDEN);
}

const CREDENTIALS: [RegExp, string][] = [
  // An endpoint's path is as good as a key, and so is any URL's query or password.
  [/\b(wss?:\/\/)(?:[^\s/@]*@)?([^\s/?#"')]+)[/?#][^\s"')]+/gi, `$1$2/${HIDDEN}`],
  [/\b((?:http|ws)s?:\/\/)[^\s/@]*@/gi, "$1"],
  [/\b(https?:\/\/[^\s?#"')]+)[?#][^\s"')]+/gi, `$1?${HIDDEN}`],
  [/\b(bearer|basic)\s+[\w+./=~-]{8,}/gi, `$1 ${HIDDEN}`],
  [
    /((?:key|token|secret|password|signature|authorization)["']?\s*[:=]\s*["']?)(?!bearer |basic |\[)[^\s"'&),;]+/gi,
    `$1${HIDDEN}`,
  ],
  [/\b(?:bb_(?:live|test)_|sk-|eyJ)[\w.-]{6,}/g, HIDDEN],
];

function credentialsOf({ browser }: FacadeOptions): string[] {
  if (typeof browser !== "object") return [];
  if (browser.type === "browserbase") return [browser.apiKey];
  return browser.type === "cdp" ? Object.values(browser.headers ?? {}) : [];
}

export function createRedactor(options: FacadeOptions): Redactor {
  const secrets = Object.entries(options.secrets ?? {}).map(
    ([name, { value }]): [string, string] => [value, `%${name}%`],
  );
  const keys = credentialsOf(options).map((value): [string, string] => [value, HIDDEN]);
  const hideKnown = replacer([...secrets, ...keys]);
  return {
    secrets: replacer(secrets),
    diagnostic: (text) =>
      CREDENTIALS.reduce((rest, [pattern, mark]) => rest.replace(pattern, mark), hideKnown(text)),
  };
}
