import type { StagehandFacadeTools } from "@stagehand-facade/core";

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
  /** Runs the agent's loop, and gives the model's final answer. */
  run(task: Task): Promise<string>;
}

export const prompt = "Order some tea.";
export const maxSteps = 10;
