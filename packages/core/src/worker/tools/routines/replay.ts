/** Does a routine's steps again, and stops as soon as the page is not as it was recorded. */
import { actionOf, inputsFor, routineProblem } from "../../../contract/routines/parse.ts";
import { bind } from "../../../contract/routines/placeholders.ts";
import { mapValues } from "../../../contract/routines/texts.ts";
import type { Routine, RoutineElement, RoutineStep } from "../../../protocol/routine-format.ts";
import type { Action } from "../../../contract/tool-inputs.ts";
import type { CallContext } from "../../browser/call-context.ts";
import type { Tab } from "../../browser/model.ts";
import { runCode } from "../../code/run-code.ts";
import { Dialogs } from "../../features/dialogs/dialogs.ts";
import { CallError, inputError, toFailure } from "../../kernel/errors.ts";
import { quote } from "../../kernel/quote.ts";
import { Steps } from "../../person/steps.ts";
import type { ActionRunner } from "../action-runner.ts";
import { Divergence, waitFor } from "./divergence.ts";
import { EffectCheck } from "./effect-check.ts";
import { senseOf } from "./effects.ts";
import { findElement, wordsFor } from "./find.ts";
import { addressOfPage, personInputsOf } from "./observer.ts";
import { keyOf } from "./recorder.ts";
import { Tape, tapes } from "./tape.ts";

const RENEW_MS = 1_000;
const ENTERS = /^(fill|type)$/;

export interface Replayed {
  completed: number;
  /** The last that code returned. */
  value?: unknown;
}

function refuse(problem: string): never {
  throw inputError("invalid_input", `${problem} Nothing ran.`);
}

/** All that can be known before the first step. */
function checkedInputs(
  { settings, browser }: CallContext,
  routine: Routine,
  given: unknown,
): Record<string, string> {
  const problem = routineProblem(routine);
  if (problem) refuse(`The routine ${problem}.`);
  if (!settings.allowCode && routine.steps.some(({ op }) => op === "code"))
    refuse("The routine has code, which is switched off here.");
  const missing = routine.secrets?.find((name) => !Object.hasOwn(settings.secrets ?? {}, name));
  if (missing) refuse(`The routine enters the secret ${missing}, which this facade does not have.`);
  const parsed = inputsFor(routine, given);
  if ("problem" in parsed) refuse(parsed.problem);
  for (const [name, value] of Object.entries(parsed.inputs))
    if (browser.secrets.isMentioned(value))
      refuse(`The input ${name} names a secret, and an input is only text.`);
  return parsed.inputs;
}

class Replay {
  readonly #call: CallContext;
  readonly #runner: ActionRunner;
  readonly #inputs: Record<string, string>;
  readonly #tape: Tape;
  /** The tabs that are none of its business. */
  readonly #others: Tab[];
  readonly #check: EffectCheck;
  /** The steps that are done, and whose effect has yet to be seen. */
  #unchecked: RoutineStep[] = [];
  #completed = 0;
  #state: "was not done" | "failed, and may be partly done" | "was done" = "was not done";
  #renewedAt = Date.now();
  #value: unknown;

  constructor(call: CallContext, runner: ActionRunner, inputs: Record<string, string>, tape: Tape) {
    this.#call = call;
    this.#runner = runner;
    this.#inputs = inputs;
    this.#tape = tape;
    this.#others = call.browser.pages.filter((tab) => tab !== call.browser.current);
    this.#check = new EffectCheck(call, runner);
  }

  async run(steps: RoutineStep[]): Promise<Replayed> {
    let index = 0;
    try {
      for (; index < steps.length; index++)
        await this.#step(steps[index] as RoutineStep, steps[index + 1]);
      return { completed: this.#completed, value: this.#value };
    } catch (error) {
      throw this.#stopped(error, steps, index);
    }
  }

  async #step(stored: RoutineStep, next: RoutineStep | undefined): Promise<void> {
    const step = bind(stored, this.#inputs);
    this.#state = "was not done";
    await this.#renew();
    if (step.op === "code") await this.#code(stored, step);
    else await this.#action(step);
    this.#state = "was done";
    this.#unchecked.push(stored);
    // A run of fills is checked in one round trip, and a wait is there to let an effect come.
    if (ENTERS.test(step.op) && ENTERS.test(next?.op ?? "")) return;
    if (next?.op === "wait") return this.#check.glance();
    await this.#check.finish();
    this.#keep();
  }

  #keep(): void {
    for (const step of this.#unchecked.splice(0)) {
      this.#tape.add({ step, inputs: this.#inputs });
      this.#completed += 1;
    }
  }

  /** Each step has the time of a call. An answer from the host opens a new batch, with its own limit. */
  async #renew(): Promise<void> {
    if (Date.now() - this.#renewedAt < RENEW_MS) return;
    const { progress, host, settings } = this.#call;
    await progress.race(host.ask({ for: "steps", steps: [] }));
    progress.renew(settings.timeouts.runMs);
    this.#renewedAt = Date.now();
  }

  async #idsOf(
    elements: (RoutineElement | undefined)[],
  ): Promise<(element: RoutineElement) => string> {
    const ids = new Map<RoutineElement, string>();
    for (const element of elements)
      if (element) ids.set(element, await findElement(this.#call, element));
    return (element) => ids.get(element) ?? "";
  }

  async #action(step: RoutineStep): Promise<void> {
    const places = [step, ...(step.via ?? []), step.to];
    const idOf = await this.#idsOf(places.map((place) => place?.element));
    const action = step.op === "tab" ? await this.#tabAction(step) : actionOf(step, idOf);
    if (action.op === "upload")
      action.files = [action.files].flat().map((file) => this.#check.pathOf(file));
    // No element was waited for, so the page may still be filling.
    if (!step.element && /^(press|type|tool|highlight|scroll)$/.test(step.op))
      await this.#runner.rest();
    await this.#check.begin(step);
    this.#state = "failed, and may be partly done";
    await this.#runner.step(action);
  }

  async #code(stored: RoutineStep, step: RoutineStep): Promise<void> {
    const call = this.#call;
    const { elements = {}, args, stopAfter } = step;
    await this.#runner.rest();
    const idOf = await this.#idsOf(Object.values(elements));
    const ids = Object.entries(mapValues(elements, idOf)).map(
      ([name, id]) => [`@${name}`, id] as const,
    );
    const { code = "" } = bind(stored, { ...this.#inputs, ...Object.fromEntries(ids) });
    await this.#check.begin(step);
    await Steps.of(call).awaitTurn();
    call.browser.feature(Dialogs).reset();
    this.#state = "failed, and may be partly done";
    const value = await runCode(call, code, {
      args,
      stopAfter,
      tab: await this.#runner.currentTab(),
    });
    if (value !== undefined) this.#value = value;
  }

  async #tabAction({ url, close }: RoutineStep): Promise<Action> {
    const { browser, settings } = this.#call;
    const address = (tab: Tab): string => addressOfPage(browser, tab.url);
    let tabs: Tab[] = [];
    const chosen = await waitFor(this.#call, settings.timeouts.elementMs, async () => {
      tabs = browser.pages.filter((tab) => !this.#others.includes(tab));
      const same = tabs.filter((tab) => address(tab) === url);
      const alike =
        same.length > 0
          ? same
          : tabs.filter((tab) => senseOf(address(tab)) === senseOf(String(url)));
      return alike.length === 1 ? alike[0] : undefined;
    });
    if (chosen) return { op: "tab", index: browser.pages.indexOf(chosen), close: close === true };
    throw new Divergence(
      `one tab at ${quote(String(url))}`,
      `tabs at ${tabs.map((tab) => quote(address(tab))).join(", ")}`,
    );
  }

  #stopped(error: unknown, steps: RoutineStep[], at: number): CallError {
    const isDone = this.#state === "was done";
    // Waits and fills may have come between a step and the check of its effect.
    const doubted = isDone ? this.#unchecked.findLastIndex(({ op }) => op !== "wait") : -1;
    const index = doubted < 0 ? at : this.#completed + doubted;
    const stored = steps[index] as RoutineStep;
    const step = bind(stored, this.#inputs);
    if (isDone) this.#unchecked.length = Math.max(doubted, 0);
    this.#keep();
    const completed = this.#completed;
    if (isDone) this.#noteDoubtful(stored, step);

    const failure = toFailure(error);
    const what = [step.op, step.element && wordsFor(step.element)].filter(Boolean).join(" ");
    const head = `${completed} of the routine's ${steps.length} steps completed. Step ${index + 1} (${what}) ${this.#state}.`;
    const failed = /^(execution_failed|stale_id)$/.test(failure.code) && step.op !== "goto";
    if (!(error instanceof Divergence) && !failed)
      return new CallError({ ...failure, message: `${head} ${failure.message}`, completed });
    const { expected, found } =
      error instanceof Divergence
        ? error
        : { expected: "the step to work", found: `this: ${failure.message.replace(/\.$/, "")}` };
    const { facade } = this.#call.settings;
    // Whoever takes over is recorded, to mend the routine.
    tapes.set(facade, this.#tape);
    return new CallError({
      kind: "execution",
      code: "replay_diverged",
      message: `${head} Expected ${expected}, and found ${found}. The page is as it was left. Look at it, and go on from there without repeating what is done.`,
      completed,
      expected,
      found,
    });
  }

  /** It stays in the mended routine with the effect that it has now, unless it is done again. */
  #noteDoubtful(stored: RoutineStep, step: RoutineStep): void {
    const { expect: _, ...rest } = stored;
    const recorded = {
      step: rest as RoutineStep,
      inputs: this.#inputs,
      effect: this.#check.actual,
    };
    this.#tape.add(recorded);
    this.#tape.doubtful = { recorded, key: keyOf(step) };
  }
}

/** A program's replay begins the recording anew. One that a model calls is a part of its job. */
export function replay(
  call: CallContext,
  runner: ActionRunner,
  routine: Routine,
  given: unknown,
  anew: boolean,
): Promise<Replayed> {
  const inputs = checkedInputs(call, routine, given);
  const { facade, record } = call.settings;
  const earlier = tapes.get(facade);
  const tape = (!anew && earlier) || new Tape();
  if (tape.steps.length === 0) {
    tape.inputs = call.browser.secrets.redactValue(inputs) as typeof inputs;
    tape.description = routine.description;
    tape.personInputs = personInputsOf(call);
  }
  if (record) tapes.set(facade, tape);
  else if (anew) tapes.delete(facade);
  return new Replay(call, runner, inputs, tape)
    .run(routine.steps)
    .finally(() => (tape.personInputs = personInputsOf(call)));
}
