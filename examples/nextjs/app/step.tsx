import { describeStep } from "@stagehand-facade/core/client";
import type { ReactNode } from "react";
import { picturesOf, textOf, type StepPart } from "../lib/message";

interface Props {
  step: StepPart;
  /** Whether its turn is still under way. */
  live: boolean;
}

/** What the call has done so far. A `run` gains a line as each of its steps begins. */
function linesOf(step: StepPart): string[] {
  if (step.type === "tool-snapshot") return ["read the page"];
  if (step.type === "tool-screenshot") return ["look at the page"];
  if (step.output?.steps.length) return step.output.steps.map(describeStep);
  // A call that answers an approval has the step as its input.
  const asked = step.state !== "input-streaming" && step.input?.step;
  return [asked ? describeStep(asked) : "work in the page"];
}

function stateOf(step: StepPart, live: boolean): string {
  if (step.state === "output-error" || step.output?.isError) return "failed";
  if (step.state === "output-available" && !step.preliminary) return "done";
  return live ? "running" : "stopped";
}

/** A tool call with its pictures and files. It opens to show its input and what the model was told. */
export function Step({ step, live }: Props): ReactNode {
  const state = stateOf(step, live);
  return (
    <div className="step">
      <details>
        <summary>
          <span className={`mark ${state}`} role="img" aria-label={state} />
          <span className="what">
            {linesOf(step).map((line, index) => (
              <span key={index}>{line}</span>
            ))}
          </span>
        </summary>
        <pre>{JSON.stringify(step.input, null, 2)}</pre>
        {textOf(step) && <pre>{textOf(step)}</pre>}
      </details>
      {picturesOf(step).map((picture, index) => (
        <img key={index} src={picture} alt="The screenshot that this step took" />
      ))}
      {step.output?.files.map(({ name }) => (
        <a key={name} href={`/api/files?name=${encodeURIComponent(name)}`} download>
          {name.split("/").at(-1)}
        </a>
      ))}
    </div>
  );
}
