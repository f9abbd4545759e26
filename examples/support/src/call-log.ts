import type { FacadeCaller } from "@stagehand-facade/core";

const WIDTH = 96;

/** Text from a model or a page must not be able to steer the terminal. */
export function plain(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n\t]/gu, " ");
}

function describe(input: unknown): string {
  const { code, actions, ...rest } = (input ?? {}) as Record<string, unknown>;
  if (typeof code === "string") return code;
  if (Array.isArray(actions)) {
    return actions.map((action: object | null) => Object.values(action ?? {}).join(" ")).join(", ");
  }
  return Object.keys(rest).length > 0 ? JSON.stringify(rest) : "";
}

/** Prints a line for each tool call as it ends, with the time that it took. */
export class CallLog {
  readonly #running = new Map<unknown, { line: string; since: number }>();

  start(id: unknown, tool: string, input: unknown): void {
    const name = tool.replace(/^mcp__.+__/, "").padEnd(10);
    const line = plain(`${name} ${describe(input).replaceAll(/\s+/g, " ")}`).trimEnd();
    this.#running.set(id, { line, since: performance.now() });
  }

  /** For a framework that does not report its calls. */
  around(facade: FacadeCaller): FacadeCaller {
    return {
      toolDefinitions: () => facade.toolDefinitions(),
      instructions: () => facade.instructions(),
      call: (name, input, options) => {
        const id = Symbol(name);
        this.start(id, name, input);
        return facade.call(name, input, options).finally(() => this.end(id));
      },
    };
  }

  end(id: unknown): void {
    const call = this.#running.get(id);
    if (!call) return;
    this.#running.delete(id);
    const ms = Math.round(performance.now() - call.since);
    const line = call.line.length > WIDTH ? `${call.line.slice(0, WIDTH - 1)}…` : call.line;
    console.log(`${String(ms).padStart(6)} ms  ${line.toWellFormed()}`);
  }
}
