export interface Key {
  key: string;
  code: string;
  keyCode: number;
  text: string;
  /** 1 is left, 2 is right and 3 is the keypad. */
  location: number;
  shifted?: Key;
}

/** Code, key code, and what the key types without and with Shift, on a US keyboard. */
const TYPING: [string, number, string][] = [
  ["Backquote", 192, "`~"],
  ["Minus", 189, "-_"],
  ["Equal", 187, "=+"],
  ["Backslash", 220, "\\|"],
  ["BracketLeft", 219, "[{"],
  ["BracketRight", 221, "]}"],
  ["Semicolon", 186, ";:"],
  ["Quote", 222, "'\""],
  ["Comma", 188, ",<"],
  ["Period", 190, ".>"],
  ["Slash", 191, "/?"],
  ["Space", 32, " "],
  ...Array.from(")!@#$%^&*(", (sign, n): [string, number, string] => [
    `Digit${n}`,
    48 + n,
    `${n}${sign}`,
  ]),
  ...Array.from({ length: 26 }, (_, n): [string, number, string] => {
    const letter = String.fromCharCode(65 + n);
    return [`Key${letter}`, 65 + n, letter.toLowerCase() + letter];
  }),
];

const NAMED: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Pause: 19,
  CapsLock: 20,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  PrintScreen: 44,
  Insert: 45,
  Delete: 46,
  ContextMenu: 93,
  NumLock: 144,
  ScrollLock: 145,
  AudioVolumeMute: 173,
  AudioVolumeDown: 174,
  AudioVolumeUp: 175,
  MediaTrackNext: 176,
  MediaTrackPrevious: 177,
  MediaPlayPause: 179,
  AltGraph: 225,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`F${n + 1}`, 112 + n])),
};

const MODIFIERS = { Shift: 16, Control: 17, Alt: 18, Meta: 91 };
const KEYPAD_SIGNS: [string, number, string][] = [
  ["Multiply", 106, "*"],
  ["Add", 107, "+"],
  ["Subtract", 109, "-"],
  ["Divide", 111, "/"],
];
/** What the keypad's digits do with Num Lock off. */
const KEYPAD_MOVES =
  "Insert End ArrowDown PageDown ArrowLeft Clear ArrowRight Home ArrowUp PageUp".split(" ");

function buildLayout(): Map<string, Key> {
  const layout = new Map<string, Key>();
  const add = (key: Key, ...names: string[]): void => {
    for (const name of names) layout.set(name, key);
  };
  for (const [code, keyCode, [plain = "", upper]] of TYPING) {
    const key = { key: plain, code, keyCode, text: plain, location: 0 };
    const shifted = upper ? { ...key, key: upper, text: upper } : undefined;
    // Shift changes a key that is named by its code, but not one that is named by its character.
    add({ ...key, shifted }, code);
    add(key, plain);
    if (shifted) add(shifted, shifted.key);
  }
  for (const [name, keyCode] of Object.entries(NAMED)) {
    add({ key: name, code: name, keyCode, text: "", location: 0 }, name);
  }
  const enter = { key: "Enter", code: "Enter", keyCode: 13, text: "\r", location: 0 };
  add(enter, "Enter", "\n", "\r");
  add({ ...enter, code: "NumpadEnter", location: 3 }, "NumpadEnter");
  for (const [key, keyCode] of Object.entries(MODIFIERS)) {
    add({ key, code: `${key}Left`, keyCode, text: "", location: 1 }, key, `${key}Left`);
    add({ key, code: `${key}Right`, keyCode, text: "", location: 2 }, `${key}Right`);
  }
  for (const [name, keyCode, key] of KEYPAD_SIGNS) {
    add({ key, code: `Numpad${name}`, keyCode, text: key, location: 3 }, `Numpad${name}`);
  }
  const keypad = (code: string, key: string, keyCode: number, sign: string): void => {
    const plain = { key, code, keyCode, text: "", location: 3 };
    const signCode = sign === "." ? 110 : 96 + Number(sign);
    add({ ...plain, shifted: { ...plain, key: sign, text: sign, keyCode: signCode } }, code);
  };
  KEYPAD_MOVES.forEach((key, n) => keypad(`Numpad${n}`, key, NAMED[key] ?? 12, String(n)));
  keypad("NumpadDecimal", "\0", 46, ".");
  return layout;
}

export const layout = buildLayout();
