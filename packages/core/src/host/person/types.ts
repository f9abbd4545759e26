import type { Step } from "../../contract/steps.ts";
import type { ScreenFrame, TabSummary } from "../../protocol/person.ts";

/** Only `true` approves. The model is told the reason in `deny`. */
export type Verdict = boolean | { deny: string };

export type Approve = (
  step: Step,
  context: {
    /** Aborted once no answer is needed: the call has ended, or the live view has answered. */
    signal: AbortSignal;
    /** Leaves the answer to whoever has the live view open. Without a view, it denies. */
    askInView: () => Promise<Verdict>;
  },
) => Verdict | Promise<Verdict>;

export type OnHandoff = (
  /** What the model asks for, and the address of the live view. */
  handoff: { text: string; url: string },
  context: {
    /** Aborted when the handoff is over, however it ended. */
    signal: AbortSignal;
    /** Does what "Hand back" does, for a person who helped some other way. */
    handBack: () => void;
  },
) => unknown;

/** A function is called each time that the secret is entered. `totp` is a base32 key or an `otpauth:` address. */
export type Secret = { domains: readonly string[] } & (
  | { value: string | ((context: { signal: AbortSignal }) => string | Promise<string>) }
  | { totp: string }
);

export interface LiveView extends AsyncDisposable {
  /** Whoever has this address can see and use the browser. */
  readonly url: string;
  /** Settles when the view, or its facade, has closed. */
  readonly closed: Promise<void>;
  /** Gives the person control, and shows them `text`. True once they hand back, and false if nobody does. */
  handoff(text?: string, options?: { signal?: AbortSignal | undefined }): Promise<boolean>;
  close(): Promise<void>;
}

/** What `watch` gives whenever it has changed. `frame` is there only if it is new. */
export interface ScreenUpdate {
  tabs: TabSummary[];
  frame?: ScreenFrame | undefined;
}
