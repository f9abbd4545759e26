import { matchesDomain } from "../../contract/domains.ts";
import { createReplacer, loginMarks, secretMarks } from "../../contract/redaction.ts";
import type { Settings, WireSecret } from "../../protocol/wire.ts";
import type { Frame, SecretGuard, Tab } from "../browser/model.ts";
import { frameIn } from "../elements/frame-owner.ts";
import { redactDebugWith } from "../kernel/debug.ts";
import { inputError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { enteredValues, generatorOf, remember, type SecretValue } from "./late-secrets.ts";
import { parseDomains } from "./rules.ts";

/** Fewer characters than this say next to nothing of a secret, and are often innocent. */
const TELLING_CHARS = 4;
/** Where our messages name an ID, or count actions. */
const OWN_NUMBERS =
  /\[\d+-\d+\]|\bID \d+-\d+(?= is )|^\d+ of \d+ actions? completed\. Action \d+(?: \(\w+ \d+-\d+\))?/;

const HTTPS = /^\s*https:/i;

function isOn(frame: Frame, domains: string[]): boolean {
  const origin = URL.parse(frame.origin);
  if (!origin?.hostname) return false;
  // Anybody on the way can read an http page, or stand in for it.
  const usable = domains.filter((entry) => origin.protocol === "https:" || !HTTPS.test(entry));
  return parseDomains("secrets", usable).some((domain) => matchesDomain(origin, domain));
}

type Replacers = Record<"text" | "message", (text: string) => string>;

/** One facade's secrets: where each may be entered, and how to keep them from the model. */
export class Secrets implements SecretGuard {
  readonly #settings: Settings;
  readonly #secrets: Map<string, WireSecret>;
  /** Every value so far, of which a secret that is renewed has several. */
  #values: SecretValue[] = [];
  #replace: Replacers;
  readonly any: boolean;
  readonly anyLate: boolean;
  readonly redact = (text: string): string => this.#replace.text(text);
  readonly redactMessage = (text: string): string =>
    this.#redactCutOff(this.#replace.message(text));

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#secrets = new Map(Object.entries(settings.secrets ?? {}));
    for (const [name, { domains, totp }] of this.#secrets) {
      parseDomains(`secrets.${name}.domains`, domains);
      if (totp !== undefined) generatorOf(name, totp);
    }
    this.any = this.#secrets.size + enteredValues().length + loginMarks(settings).length > 0;
    this.anyLate = [...this.#secrets.values()].some(({ value }) => value === undefined);
    this.#replace = this.#learn();
    redactDebugWith(settings.facade, (text) => this.redactMessage(text));
  }

  mentionsLate(text: string): boolean {
    return this.#lateIn(text).length > 0;
  }

  async renew(text: string, ask: (name: string) => Promise<string>): Promise<void> {
    for (const [name, { totp }] of this.#lateIn(text)) {
      const value = totp === undefined ? await ask(name) : generatorOf(name, totp).generate();
      remember({ name, value });
      this.#replace = this.#learn();
    }
  }

  redactValue(value: unknown): unknown {
    if (!this.any) return value;
    if (typeof value === "string") return this.redact(value);
    if (Array.isArray(value)) return value.map((item) => this.redactValue(item));
    if (typeof value === "number") {
      const name = this.#values.find((known) => known.value === String(value))?.name;
      return name ? `%${name}%` : value;
    }
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [this.redact(key), this.redactValue(item)]),
    );
  }

  values(): string[] {
    return this.#values.map(({ value }) => value);
  }

  isMentioned(text: string): boolean {
    return [...this.#secrets.keys()].some((name) => text.includes(`%${name}%`));
  }

  reveal(text: string, frame: Frame): string {
    if (!this.isMentioned(text)) return text;
    const names = new RegExp(`%(${[...this.#secrets.keys()].join("|")})%`, "g");
    const origin = URL.parse(frame.origin);
    return text.replaceAll(names, (_placeholder, name: string) => {
      const { domains = [] } = this.#secrets.get(name) ?? {};
      if (isOn(frame, domains)) {
        const value = this.#values.findLast((known) => known.name === name)?.value ?? "";
        // The next facade finds it in the page, and may not be given this secret.
        if (value && this.#settings.kept) remember({ name, value });
        return value;
      }
      throw inputError(
        "secret_refused",
        `%${name}% may be entered only on ${domains.join(", ")}, and this field is on ${origin?.host ? origin.origin : "a page with no domain"}. It was not entered. Do not try another way.`,
      );
    });
  }

  async revealToFocus(progress: Progress, tab: Tab, text: string): Promise<string> {
    let frame = tab.mainFrame;
    for (;;) {
      const world = await frame.world(progress);
      const { objectId } = await world.callForObject(progress, "focusedElement", undefined);
      const inner = objectId ? await frameIn(progress, { world, objectId }) : undefined;
      if (inner) {
        frame = inner;
        continue;
      }
      this.reveal(text, frame);
      await world.call(progress, "markSecretField", undefined);
      // Asked again, because the frame may have navigated meanwhile.
      return this.reveal(text, frame);
    }
  }

  #lateIn(text: string): [name: string, WireSecret][] {
    return [...this.#secrets].filter(
      ([name, { value }]) => value === undefined && text.includes(`%${name}%`),
    );
  }

  #learn(): Replacers {
    const fixed = [...this.#secrets].flatMap(([name, { value }]) =>
      value === undefined ? [] : [{ name, value }],
    );
    // The last of a name is the one to enter, and an earlier facade may have used the same name.
    this.#values = [...enteredValues(), ...fixed];
    const marks = [
      ...secretMarks(this.#settings.secrets),
      ...enteredValues().map(({ name, value }): [string, string] => [value, `%${name}%`]),
      ...loginMarks(this.#settings),
    ];
    return { text: createReplacer(marks), message: createReplacer(marks, OWN_NUMBERS) };
  }

  /** A preview or a quotation can end in the middle of a secret. */
  #redactCutOff(text: string): string {
    let result = text;
    for (const { name, value } of text.includes("…") ? this.#values : []) {
      for (const form of new Set([
        value,
        encodeURIComponent(value.toWellFormed()),
        JSON.stringify(value).slice(1, -1),
      ])) {
        for (let length = form.length - 1; length >= TELLING_CHARS; length--) {
          result = result.replaceAll(`${form.slice(0, length)}…`, `%${name}%…`);
        }
      }
    }
    return result;
  }
}
