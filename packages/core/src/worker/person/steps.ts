import { describeElement, describeStep } from "../../contract/steps.ts";
import type { Step } from "../../protocol/steps.ts";
import type { Approver, PersonRequest, StepRecord } from "../../protocol/person.ts";
import type { CallContext } from "../browser/call-context.ts";
import type { Frame } from "../browser/model.ts";
import { liftBox } from "../elements/frame-owner.ts";
import type { Target } from "../elements/target.ts";
import { Emitter } from "../kernel/emitter.ts";
import { type CallError, ignore, inputError, messageOf } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { Documents } from "../snapshot/documents/documents.ts";
import { shorten } from "../snapshot/escape.ts";
import { whyItFailed } from "./failure-words.ts";
import type { Sends } from "./takeover.ts";
import { ViewersByFacade, type Viewers } from "./viewers.ts";
import {
  find,
  isUnchanged,
  look,
  lookIn,
  observe,
  pin,
  type Found,
  type Subject,
} from "./subject.ts";

const NAME_CHARS = 300;
const REASON_CHARS = 1_000;
const TRACED_STEPS = 200;
const ANSWERED = { tab: undefined, box: undefined };

/** What a command or an action is about to do. */
export interface Intent extends Partial<Omit<Step, "kind" | "element">> {
  kind: Step["kind"];
  /** The document that it acts on, if it has no subject. By default that of the current tab. */
  frame?: Frame;
  subject?: Subject;
  /** How long the subject is waited for, if the step's own time does not limit that. */
  waitMs?: number;
  /** Where a drag ends. */
  destination?: Subject;
  /** For what is no element of the page, such as a dialog. */
  element?: Step["element"];
  /** It only changes what is in view, so it is listed but nobody is asked. */
  harmless?: true;
}

/** `target`, if there is one, stands in for the subject's own. */
type Act<T> = (target?: Target) => T | Promise<T>;

function staleError(step: Step): CallError {
  return inputError(
    "stale_id",
    `The step (${describeStep(step)}) is stale: the page changed while it waited for a person, so it was not done. Take a snapshot.`,
  );
}

/** An element that has not been found is called what the agent called it. */
function wordsFor(step: Step, missing: Subject | undefined): string {
  if (!missing || "at" in missing) return describeStep(step);
  return describeStep({ ...step, element: { role: missing.target.describe(), name: "" } });
}

/** By its address, since a frame that is between two documents has no origin. */
function siteOf({ url }: Frame): string | undefined {
  return URL.parse(url)?.origin;
}

const byCall = new WeakMap<CallContext, Steps>();

/** Takes one call's steps past the person: their hold on the browser, their approval and their secrets. */
export class Steps extends Emitter<{ paused: boolean }> {
  readonly #call: CallContext;
  readonly #viewers: Viewers;
  readonly records: StepRecord[] = [];
  readonly #untold: Step[] = [];
  #waits = 0;
  /** Settles once the host has heard of every step so far. */
  told: Promise<void> = Promise.resolve();
  /** Settles once a person who took over during this call has handed back. */
  handedBack: Promise<void> | undefined;

  static of(call: CallContext): Steps {
    if (!byCall.has(call)) byCall.set(call, new Steps(call));
    return byCall.get(call) as Steps;
  }

  private constructor(call: CallContext) {
    super();
    this.#call = call;
    this.#viewers = call.browser.feature(ViewersByFacade).of(call.settings.facade);
    // Whatever the call is waiting for, its deadlines pause. A wait for a person has paused them already.
    const pause = (): void => {
      if (this.#waits === 0) this.handedBack = this.awaitTurn().catch(ignore);
    };
    call.progress.onStop(this.#viewers.takeover.on("held", pause));
  }

  get held(): boolean {
    return this.#viewers.takeover.held;
  }

  /** While this is false, `take` may be skipped, and costs nothing. */
  get wanted(): boolean {
    const { settings, browser } = this.#call;
    return !!settings.approve || this.#listed || browser.secrets.anyLate;
  }

  get #listed(): boolean {
    return this.#call.traced || this.#call.followed || this.#viewers.present;
  }

  /** Asks the host for something that may take a person minutes. No deadline runs meanwhile. */
  async wait(request: PersonRequest): Promise<string> {
    const { progress, host } = this.#call;
    if (this.#waits++ === 0) this.emit("paused", true);
    try {
      return await progress.pausedFor(this.told.then(() => host.ask(request)));
    } finally {
      if (--this.#waits === 0) this.emit("paused", false);
    }
  }

  /** Waits while a person has taken over. */
  async awaitTurn(): Promise<void> {
    while (this.held) await this.wait({ for: "handback" });
  }

  /**
   * Runs whatever may reach a page, but none of it while a person has the browser. A person may
   * open the view at any time, so this is needed even while steps are not `wanted`.
   */
  async inTurn<T>(progress: Progress, sends: Sends, act: () => T | Promise<T>): Promise<T> {
    while (this.held) await this.awaitTurn();
    progress.check();
    return this.#viewers.takeover.during(this.#call.progress, progress, sends, act);
  }

  /** Lists a step that failed before it had a line. */
  listFailure(words: string, error: unknown, missing = true): void {
    if (this.#listed) this.list(words, "failed")({ reason: this.#reason(error, missing) });
  }

  #reason(error: unknown, missing: boolean): string {
    return shorten(this.#call.browser.secrets.redact(whyItFailed(error, missing)), NAME_CHARS);
  }

  /** Adds a line to the lists of the live view and the trace. */
  list(words: string, state: StepRecord["state"]): (change: Partial<StepRecord>) => void {
    const record = this.#viewers.add(this.#call.browser.secrets.redact(words), state);
    if (this.records.length < TRACED_STEPS) this.records.push(record);
    return (change) => this.#viewers.update(record, change);
  }

  /** Call it `inTurn`. */
  async take<T>(progress: Progress, intent: Intent, act: Act<T>): Promise<T> {
    const { settings, browser } = this.#call;
    const asks = !!settings.approve && !intent.harmless;
    const enters = intent.kind === "fill" || intent.kind === "type";
    const late = enters && browser.secrets.mentionsLate(intent.value ?? "");
    if (asks || late) return this.#takeWithCare(progress, intent, act, { asks, late });
    return this.#listed ? this.#takeInView(progress, intent, act) : act();
  }

  /** Names the element when the action itself finds it, and so changes nothing about the action. */
  async #takeInView<T>(progress: Progress, intent: Intent, act: Act<T>): Promise<T> {
    const { subject, destination } = intent;
    const glance = async (each?: Subject): Promise<Found | undefined> =>
      each && progress.within(0, (quiet) => look(quiet, each, false)).catch(ignore);
    let [found, end] = await Promise.all([glance(subject), glance(destination)]);
    const step = (): Step => this.#stepOf(intent, found, end);
    const update = this.list(wordsFor(step(), found ? undefined : subject), "running");
    if (found || !subject || "at" in subject) {
      this.#tell(step());
      return this.#finish(update, act);
    }
    const target = observe(subject.target, async (looking, place) => {
      if (found) return;
      found = await lookIn(looking, subject, place, false).catch(ignore);
      if (!found) return;
      update({ words: describeStep(step()) });
      this.#tell(step());
    });
    const result = await this.#finish(
      update,
      () => act(target),
      () => !found,
    );
    if (!found) this.#tell(step());
    return result;
  }

  /** The step does not wait for the host. Those that begin meanwhile go together. */
  #tell(step: Step): void {
    const { followed, host } = this.#call;
    if (!followed || this.#untold.push(step) > 1) return;
    this.told = this.told.then(async () => {
      await host.ask({ for: "steps", steps: this.#untold.splice(0) }).catch(ignore);
    });
  }

  async #takeWithCare<T>(
    progress: Progress,
    intent: Intent,
    act: Act<T>,
    { asks, late }: { asks: boolean; late: boolean },
  ): Promise<T> {
    const { subject, destination } = intent;
    const { secrets } = this.#call.browser;
    const { waitMs } = intent;
    const seek = async (each: Subject | undefined, ms?: number): Promise<Found | undefined> => {
      try {
        if (!each) return undefined;
        return await (ms ? progress.within(ms, (wait) => find(wait, each)) : find(progress, each));
      } catch (error) {
        this.listFailure(wordsFor(this.#stepOf(intent, undefined, undefined), subject), error);
        throw error;
      }
    };
    const end = await seek(destination);
    const found = await seek(subject, waitMs);
    const frame = found?.world.frame ?? this.#frameOf(intent);
    const site = siteOf(frame);
    const step = this.#stepOf(intent, found, end);

    const update = this.list(describeStep(step), asks ? "asking" : "running");
    return this.#finish(update, async () => {
      // Nobody is troubled for a secret that may not be entered here.
      if (step.kind === "fill" || step.kind === "type") secrets.reveal(intent.value ?? "", frame);
      if (asks) {
        const box = found?.box && (await liftBox(progress, frame, found.box).catch(ignore));
        update({ tab: frame.tab.id, box: box && "x" in box ? box : undefined });
      }
      const waitForPerson = async (): Promise<void> => {
        if (asks) update({ ...ANSWERED, state: "running", by: await this.#ask(step, update) });
        // A one-time code must not grow old while a person has the browser.
        await this.awaitTurn();
        if (late)
          await secrets.renew(intent.value ?? "", (name) => this.wait({ for: "secret", name }));
        await this.awaitTurn();
      };
      await progress.resting(waitForPerson());

      const stale = (): never => {
        update({ state: "stale" });
        throw staleError(step);
      };
      const again = async (each?: Subject, then?: Found): Promise<Found | undefined> => {
        if (!each || !then) return undefined;
        const now = await look(progress, each, true).catch(ignore);
        progress.check();
        return isUnchanged(then, now) ? now : stale();
      };
      await again(destination, end);
      const now = await again(subject, found);
      // A script that was approved for one site must not run on the next.
      if (!subject && intent.frame && siteOf(frame) !== site) stale();
      this.#tell(step);
      if (!now || !subject || "at" in subject) return act();
      return act(await pin(progress, subject, now, stale));
    });
  }

  /** Anything but an approval ends the whole call, so that no code can catch it and try another way. */
  async #ask(step: Step, update: (change: Partial<StepRecord>) => void): Promise<Approver> {
    const { progress } = this.#call;
    const answer = await this.wait({ for: "approval", step }).catch((error: unknown) => {
      progress.check();
      return { reason: messageOf(error) };
    });
    // A capture may have come between.
    this.#call.browser.feature(Documents).begin(this.#call, false);
    if (answer === "hook" || answer === "view") return answer;
    const reason = typeof answer === "string" ? "" : answer.reason.trim();
    const why = reason ? `: ${shorten(reason, REASON_CHARS).replace(/\.$/, "")}` : "";
    const denial = inputError(
      "denied",
      `The step (${describeStep(step)}) was denied${why}. It was not done, and nothing after it ran. Do not try it another way. Tell the user.`,
    );
    update({ ...ANSWERED, state: "denied" });
    progress.stop(denial);
    throw denial;
  }

  async #finish<T>(
    update: ReturnType<Steps["list"]>,
    act: () => T | Promise<T>,
    missing = () => false,
  ): Promise<T> {
    try {
      const result = await act();
      update({ state: "done" });
      return result;
    } catch (error) {
      update({ ...ANSWERED, state: "failed", reason: this.#reason(error, missing()) });
      throw error;
    }
  }

  #frameOf({ frame }: Intent): Frame {
    return frame ?? (this.#call.browser.current ?? this.#call.tab).mainFrame;
  }

  #stepOf(intent: Intent, found: Found | undefined, end: Found | undefined): Step {
    const { secrets } = this.#call.browser;
    const frame = found?.world.frame ?? this.#frameOf(intent);
    const named = (each: Step["element"]): Step["element"] =>
      each && { role: each.role, name: shorten(secrets.redact(each.name), NAME_CHARS) };
    const { kind, code, dialog } = intent;
    const url = intent.url ?? (frame.url.startsWith("http") ? frame.url : frame.tab.url);
    const element = named(found?.element ?? intent.element);
    const endsAt = named(end?.element);
    const value = endsAt ? describeElement(endsAt) : intent.value;
    return {
      kind,
      url: secrets.redact(url),
      ...(element && { element }),
      ...(value !== undefined && { value: secrets.redact(value) }),
      ...(code !== undefined && { code: secrets.redact(code) }),
      ...(dialog && { dialog }),
    };
  }
}
