/** What a tab's keyboard and mouse need to know of each other. */
export class InputState {
  /** The held modifier keys, as the protocol's bit mask. */
  modifiers: () => number = () => 0;
  /** Whether a button of the mouse is down. */
  isPressed: () => boolean = () => false;
  /** Ends the drag that is under way. It gives `undefined` if there is none. */
  cancelDrag: () => Promise<void> | undefined = () => undefined;
}
