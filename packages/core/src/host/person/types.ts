import type { Step } from "../../protocol/steps.ts";
import type { ScreenFrame, TabSummary, ViewCommand, ViewUpdate } from "../../protocol/person.ts";

/** Only `true` approves. The model is told the reason in `deny`. */
export type Verdict = boolean | { deny: string };

/**
 * With `"wait"` the call returns with `waiting`, and `facade.resume` gives the verdict later.
 *
 * @example
 * const approve: Approve = (step) => (step.kind === "goto" ? true : "wait");
 */
export type Approve = (
  step: Step,
  context: {
    /** Only in a pool. */
    key?: string;
    /** Aborted once no answer is needed: the call has ended, or the live view has answered. */
    signal: AbortSignal;
    /** Leaves the answer to whoever has the live view open. Without a view, it denies. */
    askInView: () => Promise<Verdict>;
  },
) => Verdict | "wait" | Promise<Verdict | "wait">;

export type OnHandoff = (
  /** What the model asks for, and the address of the live view. */
  handoff: { text: string; url: string },
  context: {
    /** Only in a pool. */
    key?: string;
    /** Aborted when the handoff is over, however it ended. */
    signal: AbortSignal;
    /** Does what "Hand back" does, for a person who helped some other way. */
    handBack: () => void;
  },
) => unknown;

/**
 * A function is called each time that the secret is entered, in a pool with the `key`. `totp` is a
 * base32 key or an `otpauth:` address.
 *
 * @example
 * const secrets: Record<string, Secret> = { PIN: { value: "4711", domains: ["bank.example"] } };
 */
export type Secret = { domains: readonly string[] } & (
  | {
      value:
        | string
        | ((context: { signal: AbortSignal; key?: string }) => string | Promise<string>);
    }
  | { totp: string }
);

export interface LiveView extends AsyncDisposable {
  /** Whoever has this address can see and use the browser. */
  readonly url: string;
  /** Settles when the view, or its facade, has closed. */
  readonly closed: Promise<void>;
  /** Gives the person control, and shows them `text`. True once they hand back, and false if they decline or nobody comes. */
  handoff(text?: string, options?: { signal?: AbortSignal | undefined }): Promise<boolean>;
  close(): Promise<void>;
}

/** What a live view reads and does. Both are plain JSON, so they cross a network as they are. */
export interface ViewChannel {
  /**
   * Waits, for ten seconds at most, for whatever is newer than `seen`. Begin with zeros, and go on
   * with the last update's `seen`. Asking counts as an open view. In a pool it starts no browser.
   */
  next(
    seen: ViewUpdate["seen"],
    options?: { frames?: boolean | undefined; signal?: AbortSignal | undefined },
  ): Promise<ViewUpdate>;
  /** Throws `invalid_input` for input without a takeover, and `unknown_call` for a late answer. */
  act(command: ViewCommand): Promise<void>;
}

/** What `watch` gives whenever it has changed. `frame` is there only if it is new. */
export interface ScreenUpdate {
  tabs: TabSummary[];
  frame?: ScreenFrame | undefined;
}
