import { limits } from "../../../contract/limits.ts";
import type { RecordedStep, Recording } from "../../../protocol/routines.ts";
import type { Download } from "../../features/downloads/download.ts";
import type { PageState } from "./effects.ts";

/** The last step, while more may yet come of it. */
export interface OpenStep {
  recorded: RecordedStep;
  before: PageState | undefined;
  downloads: Download[];
  /** The page has been read once since. */
  seen: boolean;
}

/** What one facade has done so far. It outlasts a connection, as `state` does. */
export class Tape {
  readonly steps: RecordedStep[] = [];
  inputs: Recording["inputs"] = {};
  description: string | undefined;
  open: OpenStep | undefined;
  /** The step at which a replay stopped, which was done to another effect. */
  doubtful: { recorded: RecordedStep; key: string } | undefined;
  /** How often a person had used the browser when the last step was noted. */
  personInputs = 0;

  add(recorded: RecordedStep): void {
    if (this.steps.length < limits.routineSteps) return void this.steps.push(recorded);
    this.steps[limits.routineSteps] = {
      step: recorded.step,
      problem: `a routine has at most ${limits.routineSteps} steps`,
    };
  }
}

/** By facade. One that has none is not being recorded. */
export const tapes = new Map<string, Tape>();
