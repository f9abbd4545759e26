import type { Browser } from "../browser/model.ts";
import { InputState } from "../features/input/input-state.ts";
import { Brake } from "../kernel/brake.ts";
import { inputError } from "../kernel/errors.ts";
import { Emitter } from "../kernel/emitter.ts";
import type { Progress } from "../kernel/progress.ts";

/** How long an input that is under way gets to finish, before it is held wherever it is. */
const GRACE_MS = 1_000;

/** What a step sends: input that it has aimed, keys for whatever has the focus, or neither. */
export type Sends = "aimed" | "keys" | "other";

interface UnderWay {
  brake: Brake;
  sends: Sends;
  /** The whole call, since code that caught the failure would go on with a page that it does not know. */
  call: Progress;
  /** It was held in the middle of its input. */
  cut?: boolean;
}

/** Who has the browser. While a person does, every step of the agent's stands still. */
export class Takeover extends Emitter<{ held: undefined }> {
  readonly #browser: Browser;
  readonly #underWay = new Set<UnderWay>();
  held = false;
  /** The person has done more than move the mouse. */
  acted = false;

  constructor(browser: Browser) {
    super();
    this.#browser = browser;
  }

  /** Runs a step, which a takeover can then hold still. It must await only through `progress`. */
  async during<T>(
    call: Progress,
    progress: Progress,
    sends: Sends,
    act: () => T | Promise<T>,
  ): Promise<T> {
    const step = { brake: new Brake(), sends, call };
    this.#underWay.add(step);
    progress.brake = step.brake;
    try {
      return await act();
    } finally {
      this.#underWay.delete(step);
      progress.brake = undefined;
      step.brake.release();
    }
  }

  /** Settles once nothing of the agent's can reach a page. */
  async begin(): Promise<void> {
    this.held = true;
    this.acted = false;
    this.emit("held", undefined);
    await Promise.all(
      [...this.#underWay].map(({ brake, sends }) => brake.apply(sends === "other" ? 0 : GRACE_MS)),
    );
    const dragging = this.#browser.pages.some((tab) => tab.feature(InputState).isPressed());
    for (const step of this.#underWay)
      step.cut = step.sends !== "other" && (dragging || !step.brake.resting);
  }

  /** An aim is old by now. Keys still go where they were meant to, unless the person has acted. */
  end(): void {
    this.held = false;
    for (const { brake, sends, call, cut } of this.#underWay) {
      if (cut && (sends === "aimed" || this.acted))
        call.stop(
          inputError(
            "stale_id",
            "A person took over in the middle of a step, so it may be partly done. Nothing after it ran. Take a snapshot before you repeat it.",
          ),
        );
      brake.release();
    }
  }
}
