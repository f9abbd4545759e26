/** Notes the steps of one call on its facade's tape. */
import type { NotedElement } from "../../../contract/routines/make.ts";
import type { RoutineEffect, RoutinePlace, RoutineStep } from "../../../protocol/routine-format.ts";
import type { Place } from "../../../contract/input-types.ts";
import type { Action } from "../../../contract/tool-inputs.ts";
import type { RecordedStep, Recording } from "../../../protocol/routines.ts";
import type { CallContext } from "../../browser/call-context.ts";
import { Dialogs } from "../../features/dialogs/dialogs.ts";
import { ignore, inputError, messageOf } from "../../kernel/errors.ts";
import type { ActionContext } from "../actions/action-context.ts";
import { pointIn } from "../actions/pointing.ts";
import { SeenPage } from "../seen-page.ts";
import { describeFocus, describeId, describePoint, Indescribable } from "./describe.ts";
import {
  ARRIVES,
  complaintIn,
  effectOf,
  hasEffect,
  showsOnPage,
  type PageState,
} from "./effects.ts";
import { addressOfPage, fileNameOf, NewDownloads, personInputsOf, readPage } from "./observer.ts";
import { Tape, tapes } from "./tape.ts";

const MAY_BE_ID = /(?<=["'`=[])\d+-\d+\b|(?<=getByRef\(\s*["'`]|aria-ref=)\d+\b(?!-)/g;

/** Equal for a step and for another try at it. */
export function keyOf({ op, element, code }: RoutineStep): string {
  return JSON.stringify([op, code, element?.role, element?.name, element?.record?.[0]]);
}

export class Recorder {
  readonly #call: CallContext;
  readonly #tape: Tape;
  /** The page as it was last read, if no step has been done since. */
  #page: PageState | undefined;

  /** Gives nothing, and costs nothing, unless the facade is being recorded. */
  static of(call: CallContext): Recorder | undefined {
    const { facade, record } = call.settings;
    if (record && !tapes.has(facade)) tapes.set(facade, new Tape());
    const tape = tapes.get(facade);
    return tape && new Recorder(call, tape);
  }

  private constructor(call: CallContext, tape: Tape) {
    this.#call = call;
    this.#tape = tape;
  }

  async action<T>(context: ActionContext, action: Action, act: () => Promise<T>): Promise<T> {
    const { browser } = this.#call;
    const [recorded, before] = await Promise.all([
      this.#described(action.op, () => this.#stepOf(context, action)),
      this.#begin(action.op),
    ]);
    const dialogs = browser.feature(Dialogs);
    // A wait hears the dialogs of the step before it.
    if (action.op !== "wait" || "dialog" in action || "promptText" in action) {
      dialogs.screen = ({ type, message }) => {
        if (type === "beforeunload") return true;
        const effect = (recorded.step.expect ??= {});
        effect.dialogs = [...(effect.dialogs ?? []), browser.secrets.redact(message)];
        return true;
      };
    }
    const result = await act();
    if (action.op === "handoff") this.#tape.personInputs = personInputsOf(this.#call);
    this.#add(recorded, before);
    return result;
  }

  async code<T>(code: string, run: () => Promise<T>): Promise<T> {
    const call = this.#call;
    const { browser, progress, tab, args, idsUsed } = call;
    const describe = async (id: string): Promise<[string, NotedElement | Error]> => [
      id,
      await describeId(progress, id, [tab]).catch((error: unknown) => error as Error),
    ];
    const written = /getByRef|aria-ref=/.test(code) ? new Set(code.match(MAY_BE_ID)) : [];
    const [before, ...described] = await Promise.all([
      this.#begin("code", /\.goto\(/.test(code)),
      ...[...written].map(describe),
    ]);
    const add = (stopAfter?: number): void => {
      const elements: Record<string, NotedElement> = {};
      const computed = [...idsUsed].find((id) => !described.some(([each]) => each === id));
      let problem = computed && `its code computes the ID ${computed}, so that cannot be replaced`;
      for (const [id, element] of described) {
        const used = idsUsed.has(id);
        const isAskedFor = used || new RegExp(`(getByRef\\(\\s*.|aria-ref=)${id}\\b`).test(code);
        if (!(element instanceof Error)) {
          if (isAskedFor) elements[id] = { ...element, used };
        } else if (used && element instanceof Indescribable) problem = element.message;
      }
      const given = browser.secrets.redactValue({ code, args }) as object;
      const step = { op: "code", ...given, elements, stopAfter };
      this.#add({ step, problem }, call.acted ? before : undefined);
    };
    try {
      const result = await run();
      add();
      return result;
    } catch (error) {
      // What it did before it failed stays done, and the later steps rest on that.
      if (call.inputsDone > 0) add(call.inputsDone);
      throw error;
    }
  }

  /** Notes what has come of the last step. `trouble` is what the call itself has seen go wrong. */
  async observe(trouble = false): Promise<void> {
    const { open } = this.#tape;
    const downloads = this.#call.browser.feature(NewDownloads).take();
    if (!open) return;
    const { recorded, before, seen } = open;
    const { step } = recorded;
    const note = (effect: RoutineEffect): void => void Object.assign((step.expect ??= {}), effect);
    if (trouble) note({ trouble });
    if (personInputsOf(this.#call) !== this.#tape.personInputs) return;
    if (open.downloads.push(...downloads) > 0) note({ downloads: open.downloads.map(fileNameOf) });
    if (!before || (seen && showsOnPage(step.expect ?? {}))) return;
    const after = await readPage(this.#call);
    this.#page = after;
    if (!after) return;
    open.seen = true;
    note(effectOf(step.op, before, after, seen));
    if (after.problem ?? (!ARRIVES.test(step.op) && complaintIn(before, after)))
      note({ trouble: true });
  }

  /** All that the facade has done. */
  static async recording(call: CallContext): Promise<Recording> {
    const recorder = Recorder.of(call);
    if (!recorder)
      throw inputError(
        "invalid_input",
        "Nothing was recorded. Set the option record, or --record on the command line, before the job.",
      );
    await recorder.observe();
    recorder.#notePerson();
    const { steps, inputs, description } = recorder.#tape;
    if (steps.length === 0)
      throw inputError(
        "invalid_input",
        "Nothing was recorded yet. A routine begins with the first navigation.",
      );
    return { steps, inputs, description, secrets: Object.keys(call.settings.secrets ?? {}) };
  }

  /** Ends the last step, before one that is not noted through this. */
  async close(): Promise<void> {
    await this.observe();
    this.#notePerson();
    this.#tape.open = this.#page = undefined;
  }

  /** What a person typed may be a password, so only that they were needed is kept. */
  #notePerson(): void {
    const tape = this.#tape;
    if (personInputsOf(this.#call) === tape.personInputs) return;
    tape.personInputs = personInputsOf(this.#call);
    tape.open = undefined;
    const text =
      "A person used the browser here when this job was recorded. Please do the same, and hand back.";
    if (tape.steps.at(-1)?.step.op !== "handoff") tape.add({ step: { op: "handoff", text } });
  }

  /** Gives the page as the step finds it, if what the step does to that matters. */
  async #begin(op: string, navigates = op === "goto"): Promise<PageState | undefined> {
    const { browser, tab } = this.#call;
    if (!this.#page) await this.observe();
    this.#notePerson();
    const { url } = browser.current ?? tab;
    // The facade was given a browser with a page open.
    if (this.#tape.steps.length === 0 && !navigates && url.startsWith("http"))
      this.#tape.add({ step: { op: "goto", url: browser.secrets.redact(url) } });
    const page = hasEffect(op) ? (this.#page ?? (await readPage(this.#call))) : undefined;
    this.#page = undefined;
    return page;
  }

  #add(recorded: RecordedStep, before: PageState | undefined): void {
    const tape = this.#tape;
    const { step } = recorded;
    const leadsOn = step.op === "goto" || /\.(goto|setContent)\(|\bstate\b/.test(step.code ?? "");
    if (tape.steps.length === 0 && !leadsOn) return;
    if (tape.doubtful?.key === keyOf(step)) {
      tape.steps.splice(tape.steps.indexOf(tape.doubtful.recorded), 1);
      tape.doubtful = undefined;
    }
    tape.add(recorded);
    // What comes during a wait is the doing of the step before it.
    if (step.op !== "wait") tape.open = { recorded, before, downloads: [], seen: false };
  }

  async #described(op: string, describe: () => Promise<RoutineStep>): Promise<RecordedStep> {
    try {
      return { step: await describe() };
    } catch (error) {
      this.#call.progress.tolerate(error);
      return { step: { op }, problem: messageOf(error).replace(/\.$/, "") };
    }
  }

  async #stepOf({ call, tab, tabs }: ActionContext, action: Action): Promise<RoutineStep> {
    const { browser, progress } = call;
    if (action.op === "tab") {
      const { url } = browser.pages[action.index ?? -1] ?? tab;
      return { op: "tab", url: addressOfPage(browser, url), close: action.close };
    }
    const placeOf = async (place: Place): Promise<RoutinePlace> => {
      const point = pointIn(place);
      if (place.id !== undefined)
        return { element: await describeId(progress, place.id, tabs), ...point };
      const toViewport = await tab.feature(SeenPage).mapping(progress);
      return describePoint(progress, tab, toViewport(point ?? { x: 0, y: 0 }));
    };
    // A scroll changes nothing, so one at a point with no control may be of the whole page.
    const unlessScroll = (error: unknown): undefined => {
      if (action.op !== "scroll" || !(error instanceof Indescribable)) throw error;
    };
    const { op, id, x, y, to, via, ...fields } = action as Place & {
      op: string;
      to?: Place;
      via?: Place[];
    };
    return {
      op,
      ...(/^(press|type)$/.test(op) &&
        id === undefined && { element: await describeFocus(progress, tab).catch(ignore) }),
      ...((id ?? x) !== undefined && (await placeOf({ id, x, y }).catch(unlessScroll))),
      ...(via && { via: await Promise.all(via.map(placeOf)) }),
      ...(to && { to: await placeOf(to) }),
      ...(browser.secrets.redactValue(fields) as object),
    };
  }
}
