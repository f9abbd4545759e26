import { headerValue } from "../../../protocol/network.ts";
import { APP_ADDRESS } from "../../../protocol/page-watch.ts";
import type { Browser } from "../../browser/model.ts";
import { quote } from "../../kernel/quote.ts";
import { PageWatch, splitWord } from "../input/page-watch.ts";
import { Interception, type Paused } from "../network/interception.ts";

const GRANTABLE = ["clipboard-read", "geolocation", "midi", "notifications"];

const CHOICES = new Map([
  ["colour", "a colour from the screen"],
  ["device", "a connected device"],
  ["folder", "a folder"],
  ["payment", "a payment from the browser's wallet"],
  ["screen", "a screen to share"],
  ["share", "an app to share with"],
]);

/** Tells the model what a page has asked of the browser's own windows. `page/main-world/watch` keeps them shut. */
export class BrowserPrompts {
  readonly #browser: Browser;

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.feature(PageWatch).on("asked", ({ detail }) => this.#tell(...splitWord(detail)));
    browser.feature(Interception).stopsResponse = (paused) => this.#redirectsToApp(paused);
  }

  #redirectsToApp({ event: { responseStatusCode = 0, responseHeaders = [] } }: Paused): boolean {
    const location = headerValue(responseHeaders, "location")?.trim() ?? "";
    const toApp = Math.floor(responseStatusCode / 100) === 3 && APP_ADDRESS.test(location);
    if (toApp) this.#tell("app", location);
    return toApp;
  }

  #tell(prompt: string, about: string): void {
    const words = this.#wordsFor(prompt, about);
    if (words) this.#browser.notify(`The page asked ${words}`);
  }

  #wordsFor(prompt: string, about: string): string | false {
    const { secrets, settings } = this.#browser;
    const withCode = (advice: string): string => (settings.allowCode ? ` ${advice}` : "");
    switch (prompt) {
      case "app":
        return `to open ${about ? `${quote(secrets.redact(about))} in ` : ""}another app, which was refused. Look for a way to go on in the browser.`;
      case "passkey":
        return "for a passkey or a security key, which was cancelled. Look for another way to sign in.";
      case "print":
        return `to print. Nothing was printed.${withCode("In run code, page.pdf() saves it as a file.")}`;
      case "permission":
        if (about === "camera" || about === "microphone")
          return `for the ${about}, which was refused. Carry on without it.`;
        return (
          GRANTABLE.includes(about) &&
          `for the permission "${about}", which was refused.${withCode("In run code, context.grantPermissions() gives it.")}`
        );
      case "file":
        return "for a file, and got none. Use upload on the element that asks, in place of click.";
      case "chooser":
        return CHOICES.has(about) && `for ${CHOICES.get(about)}, which was cancelled.`;
      default:
        return false;
    }
  }
}
