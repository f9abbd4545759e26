/** The toolset names keys as xdotool does, and the facade as Playwright does. */

const NAMES: Record<string, string> = {
  ctrl: "Control",
  control: "Control",
  shift: "Shift",
  alt: "Alt",
  option: "Alt",
  // A model cannot know the browser's system, and means its shortcut key.
  cmd: "ControlOrMeta",
  command: "ControlOrMeta",
  meta: "Meta",
  super: "Meta",
  win: "Meta",
  return: "Enter",
  kpenter: "Enter",
  esc: "Escape",
  backspace: "Backspace",
  del: "Delete",
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  pageup: "PageUp",
  prior: "PageUp",
  pagedown: "PageDown",
  next: "PageDown",
  plus: "+",
  minus: "-",
  equal: "=",
};

function keyOf(name: string): string {
  if (name.length === 1) return name;
  const plain = name.toLowerCase().replaceAll("_", "");
  if (Object.hasOwn(NAMES, plain)) return NAMES[plain] ?? name;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The keys of a chord such as `ctrl+a` or `ctrl++`. */
export function keysOf(chord: string): string[] {
  return chord
    .trim()
    .split(/\+(?!$)/)
    .map(keyOf);
}

/** Chords that are separated by spaces. */
export function chordsOf(text: string): string[] {
  if (text === " ") return ["Space"];
  return text
    .trim()
    .split(/\s+/)
    .map((chord) => keysOf(chord).join("+"));
}
