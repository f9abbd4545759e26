import { fill, messages } from "../../contract/messages.ts";
import { parseCall } from "../../contract/parse-call.ts";
import type { Outcome, ToolRequest } from "../../protocol/wire.ts";
import { CallContext } from "../browser/call-context.ts";
import { releaseCallObjects } from "../browser/world.ts";
import type { Browser, Tab } from "../browser/model.ts";
import { Dialogs } from "../features/dialogs/dialogs.ts";
import { Downloads } from "../features/downloads/downloads.ts";
import { Recovery } from "../features/recovery/recovery.ts";
import { Watchdog } from "../features/recovery/watchdog.ts";
import { CallError, ignore, inputError, toFailure } from "../kernel/errors.ts";
import type { HostRequests } from "../kernel/host-requests.ts";
import { Progress } from "../kernel/progress.ts";
import { Steps } from "../person/steps.ts";
import { beginCapture, missedDeadline } from "../snapshot/ids.ts";
import { present, type Result } from "../tools/present.ts";
import { runTool } from "../tools/run-tool.ts";
import { BetweenCalls } from "./between-calls.ts";

/** What is left to do after a call has its own deadline, inside the 15 s that the SDK's client allows. */
const WRAP_UP_MS = 8_000;
/** A call that was stopped from outside answers almost at once. */
const HURRIED_WRAP_UP_MS = 500;

/** The life of one tool call: validation, its deadline, the tool, tidying up, and the outcome. */
export class ToolCall {
  readonly #request: ToolRequest;
  readonly #host: HostRequests;
  /** It is a capture during another call's wait, whose tab, handles, dialogs and downloads it leaves alone. */
  readonly #guest: boolean;
  readonly progress: Progress;
  #wrapUp: Progress | undefined;

  constructor(request: ToolRequest, host: HostRequests, guest: boolean) {
    this.#guest = guest;
    this.#request = request;
    this.#host = host;
    this.progress = new Progress(this.#budgetMs, () => this.#timeout());
  }

  cancel(reason: "aborted" | "deadline"): void {
    const aborted = new CallError({ kind: "aborted", code: "aborted", message: messages.aborted });
    this.progress.stop(reason === "deadline" ? this.#timeout() : aborted);
    this.#wrapUp?.end();
  }

  async run(open: () => Promise<Browser>, activeTargetId: string): Promise<Outcome> {
    const { progress } = this;
    const request = this.#request;
    let browser: Browser | undefined;
    let call: CallContext | undefined;
    let result: Result;
    try {
      const parsed = parseCall(request.tool, request.input, request.settings, false);
      if ("problem" in parsed) throw inputError("invalid_input", parsed.problem);
      browser = await progress.race(open());
      if (request.tool !== "run")
        beginCapture(
          request.callId,
          browser.feature(Recovery).chosenTab(activeTargetId) ?? browser.current,
        );
      progress.onStop(browser.on("unguarded", (error) => progress.stop(error)));
      if (!this.#guest) browser.feature(Watchdog).watch(progress);
      browser.feature(BetweenCalls).called = true;
      void browser.keepOpen();
      const tab = await (this.#guest
        ? tabOfWaitingCall(progress, browser)
        : browser.feature(Recovery).begin(progress, activeTargetId));
      call = new CallContext(request, progress, this.#host, tab);
      result = await runTool(call, parsed.call);
      // The result must tell of whatever that person goes on to do.
      if (request.tool === "run") await Steps.of(call).handedBack;
    } catch (error) {
      result = { failure: toFailure(error) };
      if (result.failure.kind === "timeout") missedDeadline(request.callId);
    }

    const hurried = progress.stopped;
    // A large download may take what is left of the call's own time.
    const spareMs = progress.deadline - Date.now() - WRAP_UP_MS;
    const wrapUp = (this.#wrapUp = new Progress(
      hurried ? HURRIED_WRAP_UP_MS : Math.max(WRAP_UP_MS, spareMs),
      () => new Error("Out of time."),
    ));
    progress.end();
    try {
      const failed = "failure" in result;
      const told = call?.followed && Steps.of(call).told;
      if (told) await wrapUp.within(WRAP_UP_MS, () => told).catch(ignore);
      if (!this.#guest)
        await wrapUp
          .within(WRAP_UP_MS, async (step) => browser && tidy(step, browser, failed))
          .catch(ignore);
      if (call && (!failed || request.tool === "run")) noteRedirects(call, request.tool === "run");
      if (call && !hurried && !this.#guest)
        await call.browser.feature(Downloads).deliver(wrapUp, call);
      const outcome = await present(wrapUp, request, result, browser, call);
      return { ...outcome, artifacts: call?.artifacts, closeRequested: call?.closeRequested };
    } finally {
      wrapUp.end();
    }
  }

  get #budgetMs(): number {
    const { runMs, captureMs } = this.#request.settings.timeouts;
    return this.#request.tool === "run" ? runMs : captureMs;
  }

  #timeout(): CallError {
    const { tool } = this.#request;
    const code = tool === "run" ? "run_timeout" : "capture_timeout";
    return new CallError({
      kind: "timeout",
      code,
      message: fill(messages[code], { tool, ms: this.#budgetMs }),
    });
  }
}

function tabOfWaitingCall(progress: Progress, browser: Browser): Promise<Tab> {
  // The page answers nothing while its dialog is open.
  if (browser.feature(Dialogs).open.size > 0)
    throw inputError("waiting", "The page cannot be read while its dialog waits for a person.");
  return browser.feature(Recovery).currentTab(progress);
}

/** A capture can catch a page between two hops of a loop. The hops of a run may be its own doing. */
function noteRedirects({ browser, tab }: CallContext, ran: boolean): void {
  const { redirects } = tab.mainFrame;
  if (ran) return redirects.forget();
  const loop = redirects.reportLoop();
  if (loop) browser.notify(loop);
}

/** Leaves the browser ready for the next call, so that this call's result can name what went wrong. */
async function tidy(progress: Progress, browser: Browser, failed: boolean): Promise<void> {
  browser.feature(Dialogs).reset();
  // A person's input holds objects too. The first call after they hand back releases them all.
  if (!browser.heldByPerson) {
    for (const session of browser.holding) releaseCallObjects(session);
    browser.holding.clear();
  }
  const watchdog = browser.feature(Watchdog);
  watchdog.watch(progress, false);
  if (failed) await progress.retry(async () => !watchdog.suspicious || undefined);
  await browser.feature(Recovery).currentTab(progress);
}
