import type { PoolUsage } from "../pool/pool-types.ts";

const PREFIX = "stagehand_facade_";
const BUCKETS = [0.025, 0.1, 0.25, 1, 2.5, 10, 30, 60, Infinity];

const FAMILIES = {
  calls_total: ["counter", "Calls that ended, by method and outcome."],
  call_seconds: ["histogram", "The time from a call's arrival to its end."],
  refusals_total: ["counter", "Requests that were refused, by code."],
  repeats_total: ["counter", "Replies that were asked for again."],
  browsers: ["gauge", "Places of the pool that keys hold."],
  browsers_max: ["gauge", "The pool's max."],
  browsers_busy: ["gauge", "Browsers with a call under way."],
  keys_waiting: ["gauge", "Keys that wait for a place."],
} as const;

type Family = keyof typeof FAMILIES;

/** Counts in Prometheus's text format. A label is always a word of ours, never a key or an address. */
export class Metrics {
  readonly #samples = new Map<Family, Map<string, number>>();

  called(method: string, outcome: string, seconds: number): void {
    this.#add("calls_total", `{method="${method}",outcome="${outcome}"}`, 1);
    for (const bound of BUCKETS) {
      const labels = `method="${method}",le="${bound === Infinity ? "+Inf" : bound}"`;
      this.#add("call_seconds", `_bucket{${labels}}`, Number(seconds <= bound));
    }
    this.#add("call_seconds", `_sum{method="${method}"}`, seconds);
    this.#add("call_seconds", `_count{method="${method}"}`, 1);
  }

  refused(code: string): void {
    this.#add("refusals_total", `{code="${code}"}`, 1);
  }

  repeated(): void {
    this.#add("repeats_total", "", 1);
  }

  text(usage: PoolUsage | undefined): string {
    const gauges: Partial<Record<Family, number>> = {
      browsers: usage?.browsers,
      browsers_max: usage?.max,
      browsers_busy: usage?.busy,
      keys_waiting: usage?.waiting,
    };
    const lines = (Object.keys(FAMILIES) as Family[]).flatMap((family) => {
      const [type, help] = FAMILIES[family];
      const name = PREFIX + family;
      const gauge = gauges[family];
      const samples = gauge === undefined ? [...(this.#samples.get(family) ?? [])] : [["", gauge]];
      const values = samples.map(([rest, value]) => `${name}${rest} ${value}`);
      return [`# HELP ${name} ${help}`, `# TYPE ${name} ${type}`, ...values];
    });
    return `${lines.join("\n")}\n`;
  }

  #add(family: Family, rest: string, amount: number): void {
    const samples = this.#samples.get(family) ?? new Map<string, number>();
    this.#samples.set(family, samples.set(rest, (samples.get(rest) ?? 0) + amount));
  }
}
