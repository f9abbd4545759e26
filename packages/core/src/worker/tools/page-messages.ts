import { NEWS_BINDING, type PageNews } from "../../protocol/page-news.ts";
import type { Browser, Frame } from "../browser/model.ts";
import { quote } from "../kernel/quote.ts";
import { plain } from "../snapshot/escape.ts";
import { admit } from "../snapshot/page-text.ts";

const MAX_MISSED = 3;
/** A message counts as read once a result has held this much of its beginning. */
const TELLING_CHARS = 24;

interface Message {
  text: string;
  urgent: boolean;
}

function bare(text: string): string {
  return text.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, "");
}

/** Messages that a page showed and took away before the model could read them, and the browser's own. */
export class PageMessages {
  readonly #browser: Browser;
  /** What is showing and has been in no result, by its key. */
  readonly #unread = new Map<Frame, Map<number, Message>>();
  #missed: string[] = [];

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.on("session", ({ tab, session }) => {
      session.post("Runtime.addBinding", {
        name: NEWS_BINDING,
        executionContextName: browser.worldName,
      });
      session.on("Runtime.bindingCalled", ({ name, payload, executionContextId }) => {
        if (name !== NEWS_BINDING) return;
        const frame = [...tab.frames.values()].find(
          ({ worlds: { utility } }) =>
            utility?.session === session && utility.id === executionContextId,
        );
        if (frame) this.#hear(frame, JSON.parse(payload) as PageNews);
      });
    });
    browser.on("navigated", ({ frame, newDocument }) => {
      if (!newDocument) return;
      for (const { text, urgent } of this.#unread.get(frame)?.values() ?? [])
        if (urgent) this.#miss(text);
      this.#unread.delete(frame);
    });
    browser.on("frameDetached", (frame) => this.#unread.delete(frame));
    browser.on("tabClosed", (tab) => tab.frames.forEach((frame) => this.#unread.delete(frame)));
  }

  take(): string[] {
    return this.#missed
      .splice(0)
      .map((text) => `The page showed a message that has gone again: ${text}`);
  }

  /** The model has been given this text. */
  markRead(result: string): void {
    if (this.#unread.size === 0) return;
    const read = bare(result.replaceAll(/\[\d+-\d+\] \w+/g, ""));
    for (const [frame, unread] of this.#unread) {
      for (const [key, { text }] of unread)
        if (read.includes(bare(text).slice(0, TELLING_CHARS))) unread.delete(key);
      if (unread.size === 0) this.#unread.delete(frame);
    }
  }

  #hear(frame: Frame, news: PageNews): void {
    const safe = (text: string): string => plain(quote(admit(this.#browser, text)));
    if (news.type === "invalid") {
      const field = news.field ? `the field ${safe(news.field)}` : "a field";
      return this.#browser.notify(
        `The browser refused ${field}, so the form was not sent: ${safe(news.message)}`,
      );
    }
    const unread = this.#unread.get(frame) ?? new Map<number, Message>();
    if (news.type === "shown") {
      this.#unread.set(
        frame,
        unread.set(news.key, { text: admit(this.#browser, news.text), urgent: news.urgent }),
      );
      return;
    }
    const message = unread.get(news.key);
    unread.delete(news.key);
    if (message && news.matters) this.#miss(message.text);
  }

  #miss(text: string): void {
    this.#missed = [...new Set([...this.#missed, plain(quote(text))])].slice(-MAX_MISSED);
  }
}
