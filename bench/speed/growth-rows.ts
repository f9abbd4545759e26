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
  async function factorOf(driver: Driver): Promise<Figure> {
    const times = await compare(1, {
      small: scriptTrial(driver, origin, small),
      large: scriptTrial(driver, origin, large),
    });
    return summarise([(times["large"]?.median ?? NaN) / (times["small"]?.median ?? NaN)]);
  }
  const ours = await factorOf(own(createFacade({ browser: LOCAL })));
  const theirs = await factorOf(own(await playwrightDriver()));
  return {
    work,
    unit: "times",
    figures: { [OURS]: ours, [PLAYWRIGHT]: theirs },
    target: { peer: PLAYWRIGHT, ratio: Math.min(1, MOST_GROWTH / theirs.median) },
  };
}

export function formGrowth(bench: Bench): Promise<Row> {
  return growth(bench, "Ten times the form", formScript(20), formScript(200));
}

export function cellsGrowth(bench: Bench): Promise<Row> {
  return growth(bench, "Ten times the cells", cellsScript(200), cellsScript(2_000));
}
