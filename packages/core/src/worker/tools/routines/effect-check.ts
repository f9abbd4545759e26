/** Checks, in a replay, that a step has had the effect that was recorded. */
import type { RoutineEffect, RoutineStep } from "../../../protocol/routine-format.ts";
import type { CallContext } from "../../browser/call-context.ts";
import { Dialogs } from "../../features/dialogs/dialogs.ts";
import type { Download } from "../../features/downloads/download.ts";
import { Downloads } from "../../features/downloads/downloads.ts";
import { quote } from "../../kernel/quote.ts";
import type { ActionRunner } from "../action-runner.ts";
import { Divergence, waitFor } from "./divergence.ts";
import {
  ARRIVES,
  cameAbout,
  complaintIn,
  effectOf,
  hasEffect,
  senseOf,
  showsOnPage,
  tellingLines,
  type PageState,
} from "./effects.ts";
import { NewDownloads, readPage } from "./observer.ts";

const LISTED = 3;

function listed(lines: string[], joint: string): string {
  return lines
    .slice(0, LISTED)
    .map((line) => quote(line, 120))
    .join(joint);
}

function wordsFor({ url, shows = [], gone = [], dialogs = [] }: RoutineEffect): string {
  if (url !== undefined) return `the page ${quote(url)}`;
  if (shows.length > 0) return `the page to show ${listed(shows, " or ")}`;
  if (gone.length > 0) return `${listed(gone, " or ")} to go`;
  return dialogs.length > 0 ? `the dialog ${listed(dialogs, " and ")}` : "nothing to go wrong";
}

export class EffectCheck {
  readonly #call: CallContext;
  readonly #runner: ActionRunner;
  /** Where this replay has saved each download, by its name in the recording. */
  readonly #paths = new Map<string, string>();
  #op = "";
  #expected: RoutineEffect = {};
  #tolerant = false;
  #before: PageState | undefined;
  #after: PageState | undefined;
  #came = false;
  #dialogs: string[] = [];
  #strangeDialog: string | undefined;

  constructor(call: CallContext, runner: ActionRunner) {
    this.#call = call;
    this.#runner = runner;
  }

  /** What came of the last step in place of what was expected. */
  get actual(): RoutineEffect {
    const [before, after] = [this.#before, this.#after];
    return { ...(before && after && effectOf(this.#op, before, after)), dialogs: this.#dialogs };
  }

  /** An upload of what was downloaded means this replay's file, and not that of an earlier one. */
  pathOf(file: string): string {
    return this.#paths.get(file.split(/[\\/]/).at(-1) ?? "") ?? file;
  }

  async begin({ op, expect = {} }: RoutineStep): Promise<void> {
    const { browser } = this.#call;
    this.#tolerant ||= expect.trouble === true;
    if (op === "wait") {
      this.#expected = {
        ...this.#expected,
        dialogs: [...(this.#expected.dialogs ?? []), ...(expect.dialogs ?? [])],
      };
      if (this.#op) return;
    }
    [this.#op, this.#expected, this.#came, this.#dialogs] = [op, expect, false, []];
    this.#before = hasEffect(op) ? await readPage(this.#call) : undefined;
    this.#after = undefined;
    browser.feature(NewDownloads).take();
    // An answer was given to one question, and must not be given to another.
    browser.feature(Dialogs).screen = ({ type, message }) => {
      if (type === "beforeunload") return true;
      const said = browser.secrets.redact(message);
      this.#dialogs.push(said);
      const isKnown = this.#expected.dialogs?.some((each) => senseOf(each) === senseOf(said));
      if (!isKnown) this.#strangeDialog ??= said;
      return isKnown === true;
    };
  }

  /** A message may be gone again when the wait that follows is over. */
  async glance(): Promise<void> {
    if (showsOnPage(this.#expected)) await this.#look();
  }

  /** Waits for the effect. Throws a `Divergence` if it does not come, or the page reports a problem. */
  async finish(): Promise<void> {
    const call = this.#call;
    await this.#runner.settle();
    let trouble: string | undefined;
    const met = await waitFor(call, call.settings.timeouts.elementMs, async () => {
      trouble = await this.#look();
      const { dialogs = [] } = this.#expected;
      const heard = showsOnPage(this.#expected) || dialogs.length === 0 || this.#dialogs.length > 0;
      return trouble !== undefined || (this.#came && heard) || undefined;
    });
    if (!met || trouble)
      throw new Divergence(wordsFor(this.#expected), trouble ?? this.#findings());
    await this.#awaitDownloads();
    [this.#op, this.#tolerant] = ["", false];
  }

  /** Gives what has gone wrong, if anything has. */
  async #look(): Promise<string | undefined> {
    const before = this.#before;
    const after = before && (await readPage(this.#call));
    this.#after = after ?? this.#after;
    if (after) this.#came ||= cameAbout(this.#op, this.#expected, before, after);
    else if (!showsOnPage(this.#expected)) this.#came = true;
    if (this.#strangeDialog !== undefined)
      return `the dialog ${quote(this.#strangeDialog, 200)}, which was dismissed`;
    const noticed = this.#runner.takeTrouble();
    if (this.#tolerant) return undefined;
    // A page that is only opened may well speak of errors.
    const complaint = after && !ARRIVES.test(this.#op) && complaintIn(before, after);
    if (complaint) return `the message ${quote(complaint, 200)}`;
    return noticed ?? (after?.problem && `a page with a problem (${after.problem})`);
  }

  #findings(): string {
    const [before, after] = [this.#before, this.#after];
    if (!before || !after) return hasEffect(this.#op) ? "a page that could not be read" : "none";
    const lines = tellingLines(before, after);
    const place = after.url === before.url ? "" : `the page ${quote(after.url)}`;
    return [place, listed(lines, ", ")].filter(Boolean).join(" with ") || "no change";
  }

  async #awaitDownloads(): Promise<void> {
    const call = this.#call;
    const { downloads: names = [] } = this.#expected;
    if (names.length === 0) return;
    const { elementMs, runMs } = call.settings.timeouts;
    const begun: Download[] = [];
    // Code may fetch one file for each row, of which there may be fewer now.
    const least = this.#op === "code" ? 1 : names.length;
    const haveBegun = await waitFor(call, elementMs, async () =>
      begun.push(...call.browser.feature(NewDownloads).take()) >= least ? true : undefined,
    );
    const expected = `a download such as ${listed(names, " and ")}`;
    if (!haveBegun) throw new Divergence(expected, begun.length > 0 ? "fewer" : "none");
    await waitFor(call, runMs, async () => begun.every(({ ending }) => ending) || undefined);
    for (const { ending } of begun) {
      if (!ending) throw new Divergence(expected, "one that has not ended yet");
      if ("failure" in ending) throw new Divergence(expected, `one that failed: ${ending.failure}`);
    }
    await call.browser.feature(Downloads).deliver(call.progress, call);
    for (const [index, { path }] of begun.entries())
      if (path) this.#paths.set(names[index] ?? "", path);
  }
}
