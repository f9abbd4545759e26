import { untilAborted } from "../waits.ts";

/** A task's hold on the queue. */
export interface Turn {
  /** Lets the tasks that may overtake go first. The others stay behind this one. */
  stepAside(): void;
  /** Settles when the task has its turn again. */
  stepBack(): Promise<void>;
}

interface Place {
  overtakes: boolean;
  aside: boolean;
  begun: PromiseWithResolvers<void>;
}

/** Runs tasks one at a time, in order of arrival. */
export class Queue {
  readonly #places = new Set<Place>();
  #running: Place | undefined;

  get idle(): boolean {
    return this.#places.size === 0;
  }

  /** A task is running, and has not stepped aside. */
  get busy(): boolean {
    return this.#running !== undefined;
  }

  /** A task whose signal aborts while it waits leaves at once, and never starts. */
  async run<T>(
    signal: AbortSignal,
    task: (turn: Turn) => Promise<T>,
    { overtakes = true } = {},
  ): Promise<T> {
    const place: Place = { overtakes, aside: false, begun: Promise.withResolvers() };
    this.#places.add(place);
    this.#advance();
    try {
      await untilAborted(place.begun.promise, signal);
      signal.throwIfAborted();
      return await task({
        stepAside: () => {
          Object.assign(place, { aside: true, begun: Promise.withResolvers() });
          this.#advance(place);
        },
        stepBack: () => {
          place.aside = false;
          this.#advance();
          return place.begun.promise;
        },
      });
    } finally {
      this.#places.delete(place);
      this.#advance(place);
    }
  }

  #advance(leaving?: Place): void {
    if (this.#running && this.#running !== leaving) return;
    const places = [...this.#places];
    const next = places.find(({ aside }) => !aside);
    this.#running = next === places[0] || next?.overtakes ? next : undefined;
    this.#running?.begun.resolve();
  }
}
