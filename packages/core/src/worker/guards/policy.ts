import type { Browser } from "../tabs/browser.ts";

const WEB_SCHEMES = new Set(["http:", "https:", "data:", "blob:"]);
const PRIVILEGED = /^(file|chrome|chrome-extension|chrome-untrusted|devtools|view-source):/;

/** Decides where the model may go. */
export class Policy {
  readonly browser: Browser;

  constructor(browser: Browser) {
    this.browser = browser;
  }

  /** Throws unless the model may navigate to, or make a request of, this address. */
  checkUrl(url: string): void {
    const parsed = URL.parse(url);
    if (!parsed)
      throw new Error(
        `Cannot navigate to invalid URL ${JSON.stringify(url)}. Give a whole address, such as https://example.com/.`,
      );
    if (WEB_SCHEMES.has(parsed.protocol) || /^about:blank\b/.test(parsed.href)) return;
    throw new Error(`${parsed.protocol} addresses are refused. Use an http or https address.`);
  }

  /** Throws unless a script may be run in a document of this origin and address. */
  checkDocument(origin: string, url: string): void {
    const scheme = (PRIVILEGED.exec(origin) ?? PRIVILEGED.exec(url))?.[0];
    if (scheme)
      throw new Error(
        `This is a ${scheme} page, which is refused. Go to an http or https address.`,
      );
  }
}
