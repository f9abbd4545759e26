import type { StagehandFacadeTools } from "@stagehand-facade/core";
import type { Scenario } from "../scenario.ts";

export interface Task {
  modelUrl: string;
  facade: StagehandFacadeTools;
  /** For a driver whose framework starts the executable, and so leaves `facade` unused. */
  flags: string[];
  signal: AbortSignal;
  stopOnLoss: boolean;
}

/** One way to use an adapter, written as its user would. */
export interface Driver {
  /** The package's folder. */
  adapter: string;
  variant: string;
  /** Its framework starts the executable, which has a browser of its own. */
  ownBrowser?: boolean;
  /** Failures that its framework cannot mark as errors, so that only their text says so. */
  losesErrorMark?: RegExp;
  /** For one that is costly: the scenarios that it plays in the default tier. It plays all in `all`. */
  byDefault?: string[];
  /** For one whose model has other tools than the three: the scenarios in terms of those. */
  scenarios?: Scenario[];
  /** Frees what its runs have shared. */
  close?(): Promise<void>;
  /** Runs the agent's loop, and gives the model's final answer. */
  run(task: Task): Promise<string>;
}

export const prompt = "Order some tea.";
export const maxSteps = 10;
