/**
 * Tells a record that was updated from a node that now shows another record. It sees only texts:
 * those of the record and of its peers, then and now. In doubt it says that they differ, because
 * a refusal costs a snapshot and a wrong click may cost anything.
 */

interface Fact {
  key: string;
  kind: "words" | "number" | "time" | "value";
  /** Which of the record's texts it is from. */
  at: number;
  /** Whether that text has letters, as "Order 12" has. */
  lettered: boolean;
}

/** Starts a text that is a field's value. */
export const VALUE_MARK = "\u0001";

const UNIT = "(?:ms|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|weeks?|months?|years?)";
const TIME = new RegExp(
  [
    String.raw`(?:\d{4}-\d\d-\d\dT)?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?(?:\s?[ap]\.?m\b\.?|Z)?`,
    String.raw`\b(?:\d+(?:\.\d+)?\s?${UNIT}\b\s?)+(?:ago\b)?`,
    String.raw`\b(?:an?|a few) ${UNIT} ago\b|\bjust now\b|\b\d{1,3}(?:\.\d+)?\s?%|\b1\d{12}\b`,
  ].join("|"),
  "gi",
);
const NUMBER = /\d+(?:[.,/-]\d+)*/g;
const ROW_NUMBER = /^(?:row|line|no|step|slot|position|rank)?[\s#.]*(\d+)[.)]?$/i;
const NUMBERED = /^\d+[.)] /;
/** A clock is seldom at a round time twice running. */
const APPOINTMENT = /(?<![\d:])\d\d?:[0-5][05](?![\d:])/;
/** How many peers that have one of the record's old facts are compared with it. */
const RIVALS = 4;

export function withoutTimes(text: string): string {
  return text.replaceAll(TIME, "").trim();
}

export function shapeOf(text: string): string {
  return withoutTimes(text).replaceAll(NUMBER, "#");
}

function factsOf(texts: string[]): Fact[] {
  return texts.flatMap((text, at): Fact[] => {
    if (text.startsWith(VALUE_MARK)) return [{ key: text, kind: "value", at, lettered: true }];
    const shape = shapeOf(text);
    const lettered = /\p{L}/u.test(shape);
    const facts: Fact[] = /[^\s#\p{P}\p{Sc}]/u.test(shape)
      ? [{ key: shape, kind: "words", at, lettered }]
      : [];
    for (const [index, digits] of (withoutTimes(text).match(NUMBER) ?? []).entries())
      facts.push({
        key: `${shape}\n${index}\n${digits}`,
        kind: "number",
        at,
        lettered,
      });
    for (const time of text.match(TIME) ?? [])
      facts.push({ key: `\n${time}`, kind: "time", at, lettered });
    return facts;
  });
}

/** The texts of like siblings at one moment. They are analysed only if one of them changes. */
export class Peers {
  readonly #read: () => string[][];
  #texts: string[][] | undefined;
  #facts: Fact[][] | undefined;
  #holders: Map<string, number[]> | undefined;

  constructor(read: () => string[][]) {
    this.#read = read;
  }

  static of(texts: string[][]): Peers {
    return new Peers(() => texts);
  }

  get texts(): string[][] {
    return (this.#texts ??= this.#read());
  }

  facts(index: number): Fact[] {
    return (this.#facts ??= this.texts.map(factsOf))[index] ?? [];
  }

  /** The peers that have a fact. */
  holders(key: string): number[] {
    if (!this.#holders) {
      this.#holders = new Map();
      for (const index of this.texts.keys()) {
        for (const fact of this.facts(index)) {
          const holders = this.#holders.get(fact.key) ?? [];
          if (holders.at(-1) !== index) holders.push(index);
          this.#holders.set(fact.key, holders);
        }
      }
    }
    return this.#holders.get(key) ?? [];
  }
}

export interface Seat {
  peers: Peers;
  index: number;
  texts: string[];
}

function keysOf({ peers, index }: Omit<Seat, "texts">): Set<string> {
  return new Set(peers.facts(index).map(({ key }) => key));
}

/** Whether one of `among` is more like `seat` than the node's own content there is. */
function hasBetterMatch(seat: Seat, among: Seat): boolean {
  const facts = seat.peers.facts(seat.index);
  const likeness = (index: number): number => {
    const keys = keysOf({ peers: among.peers, index });
    // Clocks and counters pass through each other's values, so words weigh more.
    const weights = { words: 4, value: 4, number: 2, time: 1 };
    return facts.reduce((sum, { key, kind }) => sum + (keys.has(key) ? weights[kind] : 0), 0);
  };
  const own = likeness(among.index);
  return facts.some(({ key }) =>
    among.peers
      .holders(key)
      .slice(0, RIVALS)
      .some((index) => likeness(index) > own),
  );
}

/** Whether the record has moved to another node, or this node has taken another one's record. */
export function hasMoved(then: Seat, now: Seat): boolean {
  return hasBetterMatch(then, now) || hasBetterMatch(now, then);
}

/** Whether the record has anything of its own, besides the control's label, to be known by. */
export function isDistinct({ peers, index, texts }: Seat, label: string): boolean {
  return peers
    .facts(index)
    .some(({ key, at }) => texts[at] !== label && peers.holders(key).length === 1);
}

export interface Leeway {
  /** The control's own text, which its twins in other records have too. */
  label: string;
  /** Only this many of the first texts must hold. */
  texts: number;
  /** The agent has acted inside the record, so its state is expected to change. */
  gotInput: boolean;
}

/** A row's number stays with the node when the rows change. */
function isPosition({ texts, index }: Seat, { at }: Fact): boolean {
  const digits = ROW_NUMBER.exec(texts[at] ?? "")?.[1];
  return digits !== undefined && Math.abs(Number(digits) - index) <= 1;
}

/** Whether all that the record has lost is explained by something that it has kept. */
export function keepsIdentity(then: Seat, now: Seat, leeway: Leeway): boolean {
  const { peers, index, texts } = then;
  const facts = peers.facts(index);
  const present = keysOf(now);
  const isUnique = ({ key }: Fact): boolean => peers.holders(key).length === 1;
  const hasTwins = peers.texts.length > 2;
  const anchors = facts.filter(
    (fact) =>
      present.has(fact.key) &&
      isUnique(fact) &&
      fact.kind !== "time" &&
      (texts[fact.at] !== leeway.label || hasTwins) &&
      (fact.lettered || !isPosition(then, fact)),
  );
  const isExplained = (lost: Fact): boolean => {
    const [before = "", after = ""] = [texts[lost.at], now.texts[lost.at]];
    if (
      lost.kind === "number" &&
      now.index !== index &&
      (isPosition(then, lost) || NUMBERED.test(before))
    )
      return anchors.length > 0;
    const ticks = lost.kind === "time" && !(APPOINTMENT.test(before) && APPOINTMENT.test(after));
    if (ticks) return anchors.length > 0 || !isUnique(lost) || peers.texts.length === 1;
    if (!isUnique(lost) || lost.kind === "value") return anchors.length > 0;
    // What names a record comes first. In "Order 12" alone, the word says nothing about the number.
    const earlier = facts
      .slice(0, facts.indexOf(lost))
      .filter(
        (fact) =>
          anchors.includes(fact) &&
          (fact.at < lost.at || (fact.kind === "words" ? hasTwins : !NUMBERED.test(before))),
      );
    const isNamed = earlier.some((anchor) => !isPosition(then, anchor));
    if (lost.kind !== "words") return isNamed || (earlier.length > 0 && /^\d\d?$/.test(before));
    return leeway.gotInput && (isNamed || (earlier.length > 0 && before === leeway.label));
  };
  return facts.every(
    (fact) => present.has(fact.key) || fact.at >= leeway.texts || isExplained(fact),
  );
}
