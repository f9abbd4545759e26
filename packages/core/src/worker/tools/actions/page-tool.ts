/** Calls a tool that the page offers through WebMCP. */
import type { Protocol } from "devtools-protocol";
import inputScript from "embedded:script/page/tool-input";
import type { Browser } from "../../browser/model.ts";
import { PageTools, type PageTool } from "../../features/page-tools.ts";
import { ignore, inputError, TimeoutError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { disownAll, NOTE, plain, shorten } from "../../snapshot/escape.ts";
import { admit } from "../../snapshot/page-text.ts";
import { listTools, nameOf, waitsForSubmit } from "../page-tool-list.ts";
import type { ActionContext, ActionOf, Performer } from "./action-context.ts";

const ANSWER_CHARS = 8_000;
const PROBLEM_CHARS = 600;
const SCHEMA_CHARS = 2_000;
/** A form that refuses its input does so at once. */
const REFUSAL_MS = 200;

type Response = Protocol.WebMCP.ToolRespondedEvent;

/** The tool that each action was checked against, and that a person may have been asked about. */
const checked = new WeakMap<ActionOf<"tool">, PageTool>();

function oneLine(browser: Browser, text: string, max: number): string {
  return plain(shorten(admit(browser, text), max));
}

/** The tool that the action names, if it takes the action's input. The browser checks no input. */
export async function checkedTool(
  { call: { browser, progress }, tab }: ActionContext,
  action: ActionOf<"tool">,
): Promise<PageTool> {
  const tool = tab.feature(PageTools).all.find(({ name }) => name === action.name);
  const before = checked.get(action);
  if (before && before !== tool)
    throw inputError("stale_id", "The page replaced the tool, so it was not called.");
  if (!tool)
    throw inputError(
      "invalid_input",
      `There is no such tool. ${listTools(tab) || "The page offers none."}`,
    );
  if (before) return tool;
  const schema: unknown = tool.declared.inputSchema ?? {};
  const world = await tool.frame.world(progress);
  const args = [{ value: schema }, { value: action.input ?? {} }];
  const check = `(schema, input) => ${inputScript}.problems(schema, input).join(" ")`;
  const { value } = await world.callFunction(progress, check, args, true).catch((error: Error) => {
    progress.check();
    const reason = oneLine(browser, error.message.split("\n", 1)[0] ?? "", PROBLEM_CHARS);
    throw new Error(`The tool was not called, because its schema could not be applied: ${reason}`);
  });
  if (value) {
    const wanted = oneLine(browser, JSON.stringify(schema), SCHEMA_CHARS);
    const problems = oneLine(browser, String(value), PROBLEM_CHARS);
    throw inputError("invalid_input", `${problems} The tool was not called. Its schema: ${wanted}`);
  }
  checked.set(action, tool);
  return tool;
}

/** Pages answer with text, with MCP's `{ content, isError }`, or with any JSON. */
function answerOf(response: Response): { text: string; failed: boolean } {
  const { status, exception, errorText } = response;
  if (status !== "Completed") {
    const thrown = exception?.description?.split("\n", 1)[0] ?? (exception?.value as unknown);
    return { text: typeof thrown === "string" ? thrown : errorText || status, failed: true };
  }
  const output = (response.output ?? "") as string | { content?: unknown; isError?: unknown };
  if (typeof output === "string") return { text: output, failed: false };
  const text = Array.isArray(output.content)
    ? output.content
        .map((part: { text?: unknown } | null) =>
          typeof part?.text === "string" ? part.text : "(a part that is not text)",
        )
        .join("\n")
    : JSON.stringify(output);
  return { text, failed: output.isError === true };
}

/** Throws if the tool failed. */
function wordsFor(tool: PageTool, response: Response): string {
  const { text, failed } = answerOf(response);
  const lines = shorten(admit(tool.frame.tab.browser, text), ANSWER_CHARS).split("\n");
  const shown = disownAll(lines.map(plain).join("\n"));
  if (failed) throw new Error(`The tool ${nameOf(tool)} reported an error: ${shown}`);
  return `The tool ${nameOf(tool)} ${shown ? `answered: ${shown}` : "gave no answer."}`;
}

/** Gives what came of the call, in words. If `progress` stops first, the page is told to abort it. */
async function invoke(progress: Progress, tool: PageTool, input: object): Promise<string> {
  const { frame, declared } = tool;
  const { session, tab, loaderId } = frame;
  // The answer can be handled before the reply that gives its ID.
  const heard = new Map<string, Response>();
  progress.onStop(
    session.on("WebMCP.toolResponded", (event) => {
      heard.set(event.invocationId, event);
      tab.changed();
    }),
  );
  progress.check();
  const sent = session.send("WebMCP.invokeTool", {
    frameId: frame.id,
    toolId: declared.toolId,
    toolName: declared.name,
    input,
  });
  try {
    const { invocationId } = await progress.race(sent);
    if (waitsForSubmit(tool)) await progress.sleep(REFUSAL_MS);
    const hasLeft = (): boolean => frame.detached || frame.loaderId !== loaderId;
    await tab.until(progress, () => heard.has(invocationId) || hasLeft() || waitsForSubmit(tool));
    const response = heard.get(invocationId);
    if (response) return wordsFor(tool, response);
    if (hasLeft()) return `${NOTE}The page was left before the tool ${nameOf(tool)} answered.`;
    tellLater(tool, invocationId);
    return `${NOTE}The tool ${nameOf(tool)} filled its form, and has not sent it. To send it, click the form's submit button.`;
  } catch (error) {
    if (progress.stopped)
      sent.then((call) => session.post("WebMCP.cancelInvocation", call), ignore);
    throw error;
  }
}

/** A form answers when somebody submits it. */
function tellLater(tool: PageTool, invocationId: string): void {
  const { session, tab } = tool.frame;
  const stop = session.on("WebMCP.toolResponded", (response) => {
    if (response.invocationId !== invocationId) return;
    stop();
    const { text, failed } = answerOf(response);
    if (text && !failed)
      tab.browser.notify(
        `The tool ${nameOf(tool)} answered: ${oneLine(tab.browser, text, PROBLEM_CHARS)}`,
      );
  });
}

export const tool: Performer<"tool"> = async (context, action) => {
  const { progress, settings } = context.call;
  const chosen = await checkedTool(context, action);
  const ms = settings.timeouts.navigationMs;
  try {
    return await progress.within(ms, (step) => invoke(step, chosen, action.input ?? {}));
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw error;
    throw new TimeoutError(
      `The tool ${nameOf(chosen)} did not answer in ${ms} ms, and was cancelled. It may have done part of its work.`,
    );
  }
};
