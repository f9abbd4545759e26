import type { ExchangeData, Phase, RequestData } from "../../../protocol/network.ts";
import type { RequestRecord } from "../../features/network/request-record.ts";
import { Traffic } from "../../features/network/traffic.ts";
import type { Run } from "../run.ts";

/** The requests that one run knows of. It hears of every change to them, to answer synchronously. */
export class ShownRequests {
  readonly #run: Run;
  readonly #shown = new Map<number, { exchange: RequestRecord; responded: boolean }>();
  readonly #phases = new Set<Phase>();

  constructor(run: Run) {
    this.#run = run;
    const traffic = run.browser.feature(Traffic);
    run.defer(
      traffic.on("change", ({ phase, exchange }) => {
        const { id, redirectedFrom } = exchange;
        if (this.#phases.has(phase)) this.send(exchange, phase);
        else if (this.#shown.has(id) || this.#shown.has(redirectedFrom?.id ?? 0))
          this.send(exchange);
      }),
      // Sent ahead, so that `goto` has its response without asking.
      run.browser.on("navigated", ({ frame, newDocument }) => {
        const exchange = newDocument && !frame.parent && traffic.document(frame, frame.loaderId);
        if (exchange) this.send(exchange);
      }),
    );
  }

  /** Returns the function that stops the events. */
  subscribe(phase: Phase): () => void {
    this.#phases.add(phase);
    return () => void this.#phases.delete(phase);
  }

  get(id: number): RequestRecord {
    const shown = this.#shown.get(id);
    if (!shown) throw new Error("There is no such request.");
    return shown.exchange;
  }

  send(exchange: RequestRecord, phase?: Phase): void {
    this.#run.emit("exchange", { phase, exchange: this.show(exchange) });
  }

  /** What the sandbox lacks of a request. The caller must send it. */
  show(exchange: RequestRecord): ExchangeData {
    const { id, response, end } = exchange;
    const before = this.#shown.get(id);
    this.#shown.set(id, { exchange, responded: response !== undefined });
    return {
      id,
      request: before ? undefined : this.describeRequest(exchange),
      response: before?.responded ? undefined : response,
      end,
    };
  }

  describeRequest(exchange: RequestRecord): RequestData {
    const { frame, url, method, headers, postData, resourceType, loaderId } = exchange;
    const redirectedFrom = exchange.redirectedFrom && this.show(exchange.redirectedFrom);
    const place = { context: frame.tab.context.id, page: frame.tab.id, frame: frame.id };
    return { ...place, url, method, headers, postData, resourceType, loaderId, redirectedFrom };
  }
}
