export const OURS = "Stagehand Facade";

export interface Figure {
  median: number;
  /** The quartiles. */
  low: number;
  high: number;
}

export interface Row {
  work: string;
  unit: "ms" | "MB" | "tokens" | "times";
  figures: Record<string, Figure>;
  /** Our median may be at most `ratio` times that of `peer`. */
  target: { peer: string; ratio: number };
  remark?: string;
}

export interface Bench {
  /** Where the pages are served. */
  origin: string;
  /** Has something closed when its row is done. */
  own: <Resource extends { close(): Promise<unknown> }>(resource: Resource) => Resource;
}

/** One round of one contender. Only `work` is timed, and `check` throws if the page disagrees. */
export interface Trial<Result = unknown> {
  before?(): Promise<unknown>;
  work(): Promise<Result>;
  check(result: Result): unknown;
}

export function summarise(values: number[]): Figure {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (part: number): number => sorted[Math.round((sorted.length - 1) * part)] ?? NaN;
  return { median: at(0.5), low: at(0.25), high: at(0.75) };
}

/** The contenders take turns, so that a change in the machine's load falls on all. The first round warms up. */
export async function compare(
  rounds: number,
  trials: Record<string, Trial>,
): Promise<Record<string, Figure>> {
  const times = new Map<string, number[]>();
  for (let round = 0; round <= rounds; round++) {
    for (const [name, trial] of Object.entries(trials)) {
      await trial.before?.();
      const start = performance.now();
      const result = await trial.work();
      const ms = performance.now() - start;
      await trial.check(result);
      if (round > 0) times.set(name, [...(times.get(name) ?? []), ms]);
    }
  }
  return Object.fromEntries([...times].map(([name, values]) => [name, summarise(values)]));
}

export function ratioOf({ figures, target }: Row): number {
  return (figures[OURS]?.median ?? NaN) / (figures[target.peer]?.median ?? NaN);
}

export function isMet(row: Row): boolean {
  return ratioOf(row) <= row.target.ratio;
}
