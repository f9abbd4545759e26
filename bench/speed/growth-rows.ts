/** How much longer a script takes when it, and its page, are ten times as large. */
import { createFacade } from "@stagehand-facade/core";
import { LOCAL } from "../support/local.ts";
import { PLAYWRIGHT, playwrightDriver, scriptTrial, type Driver } from "./drivers.ts";
import { OURS, compare, summarise, type Bench, type Figure, type Row } from "./measure.ts";
import { cellsScript, formScript, type Script } from "./scripts.ts";

const MOST_GROWTH = 12;

async function growth(
  { origin, own }: Bench,
  work: string,
  small: Script,
  large: Script,
): Promise<Row> {
  async function measure(driver: Driver): Promise<{ factor: Figure; largeMs: number }> {
    const times = await compare(3, {
      small: scriptTrial(driver, origin, small),
      large: scriptTrial(driver, origin, large),
    });
    const largeMs = times["large"]?.median ?? NaN;
    return { factor: summarise([largeMs / (times["small"]?.median ?? NaN)]), largeMs };
  }
  const ours = await measure(own(createFacade({ browser: LOCAL })));
  const theirs = await measure(own(await playwrightDriver()));
  return {
    work,
    unit: "times",
    figures: { [OURS]: ours.factor, [PLAYWRIGHT]: theirs.factor },
    target: { peer: PLAYWRIGHT, ratio: Math.min(1, MOST_GROWTH / theirs.factor.median) },
    remark: `${work} takes ${(ours.largeMs / theirs.largeMs).toFixed(2)} of Playwright's time.`,
  };
}

export function formGrowth(bench: Bench): Promise<Row> {
  return growth(bench, "Ten times the form", formScript(20), formScript(200));
}

export function cellsGrowth(bench: Bench): Promise<Row> {
  return growth(bench, "Ten times the cells", cellsScript(200), cellsScript(2_000));
}
