import { ignore } from "../../kernel/errors.ts";

interface RuleChange {
  addRules?: object[];
  removeRuleIds: number[];
}

declare const chrome: {
  /** Missing from the extension that the Python SDK ships. */
  declarativeNetRequest?: { updateSessionRules(change: RuleChange): Promise<void> };
};

/** Lower IDs belong to the domain policy. */
const FIRST_ID = 1_000_000;
const IDS = 1_000_000;

/** What the browser adds to an extension's request, and a client outside it would not send. */
const BROWSERS_OWN = [
  "origin",
  "referer",
  "sec-fetch-site",
  "sec-fetch-mode",
  "sec-fetch-dest",
  "sec-fetch-storage-access",
];

let rules = 0;

/**
 * Sets the headers of the one request whose address ends in `mark`. A rule has the last word, after
 * the browser has dropped the headers that `fetch` forbids and added the extension's origin.
 */
export function addHeaderRule(
  mark: string,
  headers: Record<string, string>,
): { added: Promise<void>; remove(): void } {
  const id = FIRST_ID + (rules++ % IDS);
  const requestHeaders = [
    ...BROWSERS_OWN.filter((header) => !(header in headers)).map((header) => ({
      header,
      operation: "remove",
    })),
    ...Object.entries(headers).map(([header, value]) =>
      header === "cookie" && !value
        ? { header, operation: "remove" }
        : { header, operation: "set", value },
    ),
  ];
  const rule = {
    id,
    // An `allow` rule of the domain policy would silence a rule of lower priority.
    priority: FIRST_ID,
    action: { type: "modifyHeaders", requestHeaders },
    condition: { urlFilter: `${mark}|` },
  };
  const update = async (addRules?: object[]): Promise<void> =>
    await chrome.declarativeNetRequest?.updateSessionRules({ addRules, removeRuleIds: [id] });
  const added = update([rule]);
  return { added, remove: () => void added.then(() => update()).catch(ignore) };
}

/**
 * Where there can be no rule, the headers for the paused request. The browser then still adds its
 * own afterwards, and its cookies win over a `cookie` header.
 */
export function headersWithoutRule(
  paused: Record<string, string>,
  headers: Record<string, string>,
): { name: string; value: string }[] | undefined {
  if (chrome.declarativeNetRequest) return undefined;
  const kept = Object.entries(paused).filter(
    ([name]) => !BROWSERS_OWN.includes(name.toLowerCase()) && !(name.toLowerCase() in headers),
  );
  return [...kept, ...Object.entries(headers)].map(([name, value]) => ({ name, value }));
}
