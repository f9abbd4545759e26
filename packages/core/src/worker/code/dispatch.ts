import * as z from "zod/mini";
import type { TargetSpec } from "../../protocol/commands/define.ts";
import { commands, type Method } from "../../protocol/commands/index.ts";
import type { Progress } from "../kernel/progress.ts";
import { Steps, type Intent } from "../person/steps.ts";
import type { Sends } from "../person/takeover.ts";
import { commandSteps } from "./command-steps.ts";
import { captureHandlers } from "./commands/captures.ts";
import { elementHandlers } from "./commands/elements.ts";
import { emulationHandlers } from "./commands/emulation.ts";
import { hookHandlers } from "./commands/hooks.ts";
import { networkHandlers } from "./commands/network.ts";
import { pageHandlers } from "./commands/pages.ts";
import { scriptHandlers } from "./commands/scripts.ts";
import { awaitEarlierInput } from "./input-order.ts";
import type { Handler, Handlers, Run } from "./run.ts";

const handlers: Handlers<typeof commands> = {
  ...captureHandlers,
  ...elementHandlers,
  ...networkHandlers,
  ...emulationHandlers,
  ...hookHandlers,
  ...pageHandlers,
  ...scriptHandlers,
};

function explain(issue: z.core.$ZodIssue, shape: z.core.$ZodShape): string {
  const path = issue.path.join(".");
  if (issue.code === "unrecognized_keys") {
    const holder = shape[path];
    const known = holder instanceof z.ZodMiniObject ? Object.keys(holder.shape) : [];
    const hint =
      known.length > 0 ? `The options that work are ${known.join(", ")}.` : "Leave it out.";
    return `the option ${issue.keys.map((key) => JSON.stringify(key)).join(", ")} is not supported. ${hint}`;
  }
  const name = path.replace(/^(options|target)\./, "");
  const got = issue.input === null ? "null" : typeof issue.input;
  if (issue.code === "invalid_type") return `${name}: expected ${issue.expected}, got ${got}`;
  if (issue.code === "invalid_value")
    return `${name}: expected one of (${issue.values.map(String).join("|")})`;
  return `${name}: ${JSON.stringify(issue.input)?.slice(0, 100)} is not a valid value`;
}

/** They are no steps, but a person would see the page move under their hands. */
const MOVES_VIEW =
  /^(element\.(scrollIntoView|screenshot|highlight)|page\.(setViewportSize|emulateMedia|pdf))$/;

function sendsOf(method: Method): Sends {
  if (!commandSteps[method].changesPage || /^(frame|page)\./.test(method)) return "other";
  return /^keyboard\.|\.(type|press)$/.test(method) ? "keys" : "aimed";
}

/** Checks a command from the sandbox, and carries it out. */
export async function dispatch(
  method: string,
  params: unknown,
  progress: Progress,
  run: Run,
): Promise<unknown> {
  if (!Object.hasOwn(commands, method)) throw new Error(`There is no command ${method}.`);
  const schema: z.ZodMiniObject = commands[method as Method].params;
  const parsed = z.safeParse(schema, params, { reportInput: true });
  if (!parsed.success)
    throw new Error(parsed.error.issues.map((issue) => explain(issue, schema.shape)).join("\n"));
  for (const key of ["page", "frame"]) {
    const id = parsed.data[key];
    if (typeof id === "string") parsed.data[key] = run.aliases.reveal(id);
  }
  const { step, changesPage = false } = commandSteps[method as Method];
  run.call.acted ||= changesPage;
  await awaitEarlierInput(method, parsed.data, progress, run);
  const handle = (): unknown =>
    (handlers[method as Method] as Handler<Method>)(parsed.data as never, progress, run);
  const steps = Steps.of(run.call);
  const describe = (): Intent | undefined => step?.(parsed.data as never, run);
  const take = (): unknown => {
    const intent = steps.wanted && describe();
    if (!intent) return handle();
    return steps.take(progress, intent, (target) => {
      const { on = parsed.data } = parsed.data;
      if (target) run.standIns.set((on as { target: TargetSpec }).target, target);
      return handle();
    });
  };
  // A request that is only passed on, or a script of ours that only reads, waits for nobody.
  const waits = MOVES_VIEW.test(method) || (step && (!steps.held || describe()));
  return waits ? steps.inTurn(progress, sendsOf(method as Method), take) : handle();
}
