import type { FromSandbox } from "../../protocol/commands/index.ts";
import { CODE_FILE } from "../../protocol/run-messages.ts";
import { NO_MODULES } from "./globals.ts";
import { failedCommands } from "./link.ts";
import { show } from "./show.ts";

/** The `AsyncFunction` constructor puts two lines before the body. */
const HEADER_LINES = 2;
const CODE_FRAME = new RegExp(`^\\s+at (?:async )?(?:(.*) \\()?${CODE_FILE}:(\\d+):(\\d+)\\)?$`);

const IN_PAGE =
  /^(document|window|localStorage|sessionStorage|getComputedStyle|location) is not defined$/;
const IN_NODE =
  /^(process|fs|path|module|exports|__dirname|__filename|playwright|test) is not defined$/;
const IMPORT_FAILED = /^Failed to (fetch dynamically imported module|resolve module specifier)/;

function withAdvice(message: string): string {
  if (IN_NODE.test(message)) return message.replace("is not defined", NO_MODULES);
  if (IN_PAGE.test(message))
    return `${message}. It exists only in the page: use page.evaluate(() => ...).`;
  return IMPORT_FAILED.test(message) ? `import ${NO_MODULES}` : message;
}

/** The frames of the submitted code alone, with its own line numbers. */
function codeFrames(stack: string): string {
  const frames = stack.split("\n").flatMap((line) => {
    const [, name, row, column] = CODE_FRAME.exec(line) ?? [];
    if (!row) return [];
    const place = `${CODE_FILE}:${Number(row) - HEADER_LINES}:${column}`;
    return !name || /^(eval|anonymous)$/.test(name)
      ? `\n    at ${place}`
      : `\n    at ${name} (${place})`;
  });
  return frames.join("");
}

export function describeThrown(thrown: unknown): Extract<FromSandbox, { type: "threw" }> {
  try {
    if (!(thrown instanceof Error))
      return {
        type: "threw",
        name: "Error",
        message: show(thrown),
        stack: `Error: ${show(thrown)}`,
      };
    const [name, message] = [show(thrown.name), withAdvice(show(thrown.message))];
    const stack = `${name}: ${message}${codeFrames(show(thrown.stack))}`;
    return { type: "threw", name, message, stack, command: failedCommands.get(thrown) };
  } catch {
    return {
      type: "threw",
      name: "Error",
      message: "The code threw a value that cannot be shown.",
      stack: "",
    };
  }
}
