/** The entry of a run's thread. It loads while the browser is idle, and runs one piece of code. */
import { CODE_FILE, type RunStart } from "../../protocol/run-messages.ts";
import { createApi } from "../api/index.ts";
import { captureConsole, log } from "./console.ts";
import { finish, outcomeOf } from "./ending.ts";
import { describeThrown } from "./failures.ts";
import { define, prepareGlobals } from "./globals.ts";
import { listen, post } from "./link.ts";
import { State } from "./state.ts";

const AsyncFunction = (async () => {}).constructor as new (body: string) => () => Promise<unknown>;

async function run(start: RunStart): Promise<void> {
  let code: () => Promise<unknown>;
  try {
    code = new AsyncFunction(`${start.code}\n//# sourceURL=${CODE_FILE}`);
  } catch (error) {
    return post({ type: "unparsable", reason: describeThrown(error).message });
  }
  const state = new State(start.state);
  // Globals and not parameters, so that the code may declare a `page` of its own.
  define({ ...createApi(start), state: state.value });
  if (start.args !== undefined) define({ args: start.args });
  const { port1, port2 } = new MessageChannel();
  const outcome = await outcomeOf(code);
  // One more task lets a method that was not awaited send its command, so that it is warned of.
  port1.onmessage = () => post(finish(outcome, state));
  port2.postMessage(null);
}

function report(event: Event, thrown: unknown): void {
  event.preventDefault();
  log(`Uncaught ${describeThrown(thrown).stack}`);
}

globalThis.addEventListener("error", (event) => report(event, event.error));
globalThis.addEventListener("unhandledrejection", (event) => report(event, event.reason));
listen((start) => void run(start));
captureConsole();
prepareGlobals();
