import type { ReactNode } from "react";
import { picturesOf, textOf, type StepPart } from "../lib/message";

interface Props {
  step: StepPart;
  names: Map<string, string>;
  /** Whether its turn is still under way. */
  live: boolean;
}

/** One line for what the model asked. Its input may be half written, or wrong. */
function summaryOf({ type, input }: StepPart, names: Props["names"]): string {
  const { code, actions } = (input ?? {}) as { code?: unknown; actions?: unknown };
  if (type === "tool-snapshot") return "Read the page";
  if (type === "tool-screenshot") return "Look at the page";
  if (!Array.isArray(actions)) return typeof code === "string" ? code : "";
  const word = (value: unknown): unknown => names.get(value as string) ?? value;
  return actions
    .map((action) =>
      Object.values(action ?? {})
        .map(word)
        .join(" "),
    )
    .join(", ");
}

function stateOf(step: StepPart, live: boolean): string {
  if (step.state === "output-error" || step.output?.isError) return "failed";
  if (step.state === "output-available") return "done";
  return live ? "running" : "stopped";
}

/** A tool call, which opens to show its input and what the model was told. */
export function Step({ step, names, live }: Props): ReactNode {
  const state = stateOf(step, live);
  return (
    <div className="step">
      <details>
        <summary>
          <span className={`mark ${state}`} role="img" aria-label={state} />
          <b>{step.type.replace("tool-", "")}</b>
          <span className="what">{summaryOf(step, names)}</span>
        </summary>
        <pre>{JSON.stringify(step.input, null, 2)}</pre>
        {textOf(step) && <pre>{textOf(step)}</pre>}
      </details>
      {picturesOf(step).map((picture, index) => (
        <img key={index} src={picture} alt="The screenshot that this step took" />
      ))}
    </div>
  );
}
