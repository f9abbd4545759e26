import { describeStep, type CallResult, type Step } from "@stagehand-facade/core/client";

/** What `run` gives. A preliminary one has the steps so far. */
export interface RunOutput extends CallResult {
  /** The last 100 steps that have begun. */
  steps: Step[];
}

/** Each preliminary result holds the steps again, so a long script's stream needs a bound. */
const KEPT_STEPS = 100;

/** A model reads this only if the stream broke off, and the history kept it. */
function unfinished(steps: Step[]): RunOutput {
  const begun = steps.map(describeStep).join("; ");
  const text = `This call had not ended, so look at the page before you repeat anything. These steps had begun: ${begun}`;
  return { content: [{ type: "text", text }], isError: false, terminal: false, files: [], steps };
}

/**
 * A call as preliminary results, one for each step. It is a promise of the last one too, because the
 * first releases of `ai` 5 only await what a tool gives.
 */
export function streamSteps(
  call: (onStep: (step: Step) => void) => Promise<CallResult>,
): Promise<RunOutput> & AsyncIterable<RunOutput> {
  let steps: Step[] = [];
  let news = Promise.withResolvers<true>();
  const result = call((step) => {
    steps = [...steps, step].slice(-KEPT_STEPS);
    news.resolve(true);
  }).then((ended) => ({ ...ended, steps }));

  async function* outputs(): AsyncGenerator<RunOutput> {
    const ended = result.then(() => false);
    while (await Promise.race([ended, news.promise])) {
      news = Promise.withResolvers();
      yield unfinished(steps);
    }
    yield await result;
  }
  return Object.assign(result, { [Symbol.asyncIterator]: outputs });
}
