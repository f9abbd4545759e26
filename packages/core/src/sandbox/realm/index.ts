/** The entry of a run's thread. It loads while the browser is idle, and runs one piece of code. */
import { limits } from "../../contract/limits.ts";
import { CODE_FILE, type RunStart } from "../../protocol/run-messages.ts";
import { createApi } from "../api/index.ts";
import { captureConsole, log } from "./console.ts";
import { describeThrown } from "./failures.ts";
import { define, prepareGlobals } from "./globals.ts";
import { listen, post } from "./link.ts";

const AsyncFunction = (async () => {}).constructor as new (body: string) => () => Promise<unknown>;
const { stringify } = JSON;

function toJson(value: unknown): string | undefined {
  try {
    return stringify(value, (_key, item: unknown) =>
      typeof item === "bigint" ? String(item) : item,
    );
  } catch (error) {
    const reason = error instanceof Error ? error.message.split("\n")[0] : "";
    throw new TypeError(
      `The code's value cannot be turned into JSON (${reason}). Return plain data.`,
      { cause: error },
    );
  }
}

async function run(start: RunStart): Promise<void> {
  let code: () => Promise<unknown>;
  try {
    code = new AsyncFunction(`${start.code}\n//# sourceURL=${CODE_FILE}`);
  } catch (error) {
    return post({ type: "unparsable", reason: describeThrown(error).message });
  }
  // Globals and not parameters, so that the code may declare a `page` of its own.
  define(createApi(start));
  try {
    const json = toJson(await code());
    post(
      json && json.length > limits.valueBytes ? { type: "oversized" } : { type: "returned", json },
    );
  } catch (error) {
    post(describeThrown(error));
  }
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
