import { percentDecoded } from "../../contract/percent-decoded.ts";
import { createReplacer, loginMarks, secretMarks } from "../../contract/redaction.ts";
import type { FacadeOptions } from "../options/options.ts";
import { splitProxy } from "../options/proxy.ts";

const HIDDEN = "[redacted]";

export interface Redactor {
  /** Hides configured secrets, also in their URL- and JSON-encoded forms. */
  secrets(text: string): string;
  /** For what the SDK, a socket or a provider said. Also hides keys, tokens and signed URLs. */
  diagnostic(text: string): string;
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
  if (browser.type === "cdp") return Object.values(browser.headers ?? {});
  if (browser.type === "webdriver") return [percentDecoded(new URL(browser.url).password)];
  return [(browser.proxy && splitProxy(browser.proxy).login?.password) ?? ""];
}

function secretsOf({ secrets, httpCredentials }: FacadeOptions): [value: string, mark: string][] {
  return [...secretMarks(secrets), ...loginMarks({ httpCredentials })];
}

/** Every value in the options that must not be shown, with what is shown in its place. */
export function marksOf(options: FacadeOptions): [value: string, mark: string][] {
  const credentials = credentialsOf(options).map((value): [string, string] => [value, HIDDEN]);
  return [...secretsOf(options), ...credentials];
}

/** Hides what looks like a key, a token or a signed URL. */
export function hideCredentials(text: string): string {
  return CREDENTIALS.reduce((rest, [pattern, mark]) => rest.replace(pattern, mark), text);
}

export function createRedactor(options: FacadeOptions): Redactor {
  const secrets = secretsOf(options);
  const hideKnown = createReplacer(marksOf(options));
  return {
    secrets: createReplacer(secrets),
    diagnostic: (text) => hideCredentials(hideKnown(text)),
  };
}
