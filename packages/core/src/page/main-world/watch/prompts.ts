/**
 * What a page asks of a person through the browser's own windows, which no model can see. Each is
 * answered as by a person who says no, so that the page can offer another way.
 */
import type { Prompt } from "../../../protocol/page-watch.ts";
import { after, apply, each, prototypeOf, signal, wrap } from "./natives.ts";

const Failure = DOMException;

/** The class, its method, what it would let a person choose, and the error of a choice that is cancelled. */
const CHOOSERS = [
  ["Window", "showDirectoryPicker", "folder", "AbortError"],
  ["MediaDevices", "getDisplayMedia", "screen", "NotAllowedError"],
  ["PaymentRequest", "show", "payment", "AbortError"],
  ["Navigator", "share", "share", "AbortError"],
  ["EyeDropper", "open", "colour", "AbortError"],
  ["Bluetooth", "requestDevice", "device", "NotFoundError"],
  ["HID", "requestDevice", "device", "NotFoundError"],
  ["USB", "requestDevice", "device", "NotFoundError"],
  ["Serial", "requestPort", "device", "NotFoundError"],
] as const;

function tell(prompt: Prompt, about = ""): void {
  signal("asked", `${prompt} ${about}`);
}

async function cancelled(name: string): Promise<never> {
  throw new Failure("The user cancelled the request.", name);
}

function refusePasskeys(): void {
  each(["get", "create"], (name) =>
    wrap(prototypeOf("CredentialsContainer"), name, (call, args) => {
      const { publicKey, mediation } = (args[0] ?? {}) as CredentialRequestOptions;
      // A conditional request only adds to a field's suggestions.
      if (!publicKey || mediation === "conditional") return call();
      tell("passkey");
      return cancelled("NotAllowedError");
    }),
  );
}

/** The browser decides these itself, by what run code has granted. */
function tellOfRefusals(): void {
  const watch = (
    holder: object | undefined,
    name: string,
    about: (args: unknown[]) => string,
  ): void =>
    wrap(holder, name, (call, args) =>
      after(call(), (outcome) => {
        const isError = outcome instanceof Failure && outcome.name === "NotAllowedError";
        if (isError || outcome === "denied") tell("permission", about(args));
      }),
    );
  watch(window.Notification, "requestPermission", () => "notifications");
  watch(prototypeOf("Navigator"), "requestMIDIAccess", () => "midi");
  watch(prototypeOf("MediaDevices"), "getUserMedia", (args) =>
    (args[0] as MediaStreamConstraints).video ? "camera" : "microphone",
  );
  each(["read", "readText"], (name) =>
    watch(prototypeOf("Clipboard"), name, () => "clipboard-read"),
  );
  each(["getCurrentPosition", "watchPosition"], (name) =>
    wrap(prototypeOf("Geolocation"), name, (call, args) => {
      const { 1: failed } = args;
      if (args.length === 0) return call();
      args[1] = (error: GeolocationPositionError): void => {
        if (error.code === error.PERMISSION_DENIED) tell("permission", "geolocation");
        if (typeof failed === "function") apply(failed, undefined, [error]);
      };
      return call();
    }),
  );
}

export function answerPrompts(): void {
  refusePasskeys();
  tellOfRefusals();
  each(CHOOSERS, ({ 0: type, 1: name, 2: about, 3: error }) =>
    wrap(type === "Window" ? window : prototypeOf(type), name, () => {
      tell("chooser", about);
      return cancelled(error);
    }),
  );
  wrap(window, "print", () => {
    tell("print");
    each(["beforeprint", "afterprint"], (type) => window.dispatchEvent(new Event(type)));
  });
}
