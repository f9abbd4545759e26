/**
 * Playwright's encoding of values, for the page's own world. A page may have replaced any built-in,
 * as old libraries do, so this keeps to syntax: no array methods, iterators or `JSON`. The sandbox
 * has Playwright's own code at its end.
 */
/* oxlint-disable typescript/prefer-for-of */
import { fromBase64, toBase64 } from "../../protocol/bytes.ts";

type Bag = Record<string, unknown>;
type Class = new (...args: unknown[]) => object;

const TYPED_ARRAYS = [
  { k: "i8", name: "Int8Array" },
  { k: "ui8", name: "Uint8Array" },
  { k: "ui8c", name: "Uint8ClampedArray" },
  { k: "i16", name: "Int16Array" },
  { k: "ui16", name: "Uint16Array" },
  { k: "i32", name: "Int32Array" },
  { k: "ui32", name: "Uint32Array" },
  { k: "f32", name: "Float32Array" },
  { k: "f64", name: "Float64Array" },
  { k: "bi64", name: "BigInt64Array" },
  { k: "bui64", name: "BigUint64Array" },
];
const SPECIAL: Bag = { null: null, NaN: 0 / 0, Infinity: 1 / 0, "-Infinity": -1 / 0, "-0": -0 };

function attempt<T>(task: () => T): T | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}

function globalClass(name: string): Class {
  return (globalThis as unknown as Bag)[name] as Class;
}

function isInstance(value: object, name: string): boolean {
  const type = globalClass(name);
  return typeof type === "function" && attempt(() => value instanceof type) === true;
}

/** The tag also tells of a value from another frame, and of one whose class the page has hidden. */
function kindTest(value: object): (name: string) => boolean {
  const tag = attempt(() => ({}).toString.call(value));
  return (name) => tag === `[object ${name}]` || isInstance(value, name);
}

function isArray(value: object): value is unknown[] {
  return value instanceof [].constructor || attempt(() => Array.isArray(value)) === true;
}

/** The own enumerable properties, without those whose getters throw. */
function ownProperties(value: object): Bag {
  const copy = attempt(() => ({ __proto__: null, ...value }));
  if (copy) return copy;
  const readable = { __proto__: null } as Bag;
  for (const key in value)
    attempt(() => ({}).hasOwnProperty.call(value, key) && (readable[key] = (value as Bag)[key]));
  return readable;
}

/** Numbers each container from 1, and gives the number of one that it has met before. */
function numbering(): (container: object) => number | undefined {
  const met: object[] = [];
  // Without a sound `Map`, a large value only takes longer.
  const index = attempt(() => {
    const map = new Map<object, number>();
    map.set(met, 1);
    return map.get(met) === 1 && map.get({}) === undefined ? map : undefined;
  });
  return (container) => {
    for (let at = 0; !index && at < met.length; at++) if (met[at] === container) return at + 1;
    const known = index?.get(container);
    if (known) return known;
    met[met.length] = container;
    index?.set(container, met.length);
    return undefined;
  };
}

function encodePrimitive(value: unknown): unknown {
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "bigint") return { bi: `${value}` };
  if (typeof value !== "number") return { v: value === null ? "null" : "undefined" };
  if (value === 0 && 1 / value < 0) return { v: "-0" };
  return value - value === 0 ? value : { v: `${value}` };
}

function encodeError({ name, message, stack }: Error): unknown {
  const head = `${name}: ${message}`;
  const whole = attempt(() => stack?.startsWith(head)) ? stack : `${head}\n${stack}`;
  return { e: { n: name, m: message, s: whole } };
}

/** Gives `undefined` for an array, and for an object that is only its properties. */
function encodeBuiltIn(value: object): unknown {
  const is = kindTest(value);
  if (is("Window")) return "ref: <Window>";
  if (is("Document") || is("HTMLDocument")) return "ref: <Document>";
  if (isInstance(value, "Node")) return "ref: <Node>";
  if (is("Error")) return encodeError(value as Error);
  if (is("Date")) return { d: attempt(() => (value as Date).toISOString()) ?? null };
  if (is("URL")) return { u: (value as URL).href };
  if (is("RegExp")) return { r: { p: (value as RegExp).source, f: (value as RegExp).flags } };
  if (is("ArrayBuffer")) return { ab: { b: toBase64(new Uint8Array(value as ArrayBuffer)) } };
  if (!("BYTES_PER_ELEMENT" in value)) return undefined;
  for (let at = 0; at < TYPED_ARRAYS.length; at++) {
    const { k, name } = TYPED_ARRAYS[at] as { k: string; name: string };
    const { buffer, byteOffset, byteLength } = value as Uint8Array;
    if (is(name)) return { ta: { k, b: toBase64(new Uint8Array(buffer, byteOffset, byteLength)) } };
  }
  return undefined;
}

export function encode(value: unknown, number = numbering()): unknown {
  if (typeof value !== "object" || value === null) return encodePrimitive(value);
  const list = isArray(value);
  const builtIn = list ? undefined : encodeBuiltIn(value);
  if (builtIn) return builtIn;

  const items: unknown[] = [];
  const properties = list ? undefined : ownProperties(value);
  for (const key in properties) {
    items[items.length] = key;
    const item = properties[key];
    items[items.length] = key === "toJSON" && typeof item === "function" ? {} : item;
  }
  // A `DOMRect` and its like have no property of their own.
  const json =
    !list && items.length === 0 && attempt(() => ({ of: (value as Date).toJSON() as unknown }));
  if (json && json.of !== value) return encode(json.of, number);

  const ref = number(value);
  if (ref) return { ref };
  const source = list ? value : items;
  const encoded: unknown[] = [list ? "a" : "o"];
  for (let at = 0; at < source.length; at++) encoded[at + 1] = encode(source[at], number);
  return encoded;
}

function decodeBuiltIn(given: Bag): unknown {
  const { v, d, u, bi, e, r, ta, ab } = { __proto__: null, ...given } as Bag;
  if (v) return SPECIAL[v as string];
  if (d !== undefined) return new Date(d as string);
  if (u) return new URL(u as string);
  if (bi) return BigInt(bi as string);
  if (r) return new (/$/.constructor as Class)((r as Bag)["p"], (r as Bag)["f"]);
  if (e) {
    const { n, m, s } = e as { n: string; m: string; s: string };
    const error = new Error(m);
    error.name = n;
    error.stack = s;
    return error;
  }
  const { k, b } = (ta ?? ab) as { k?: string; b: string };
  const { buffer } = fromBase64(b);
  for (let at = 0; at < TYPED_ARRAYS.length; at++) {
    const type = TYPED_ARRAYS[at];
    if (type && type.k === k) return new (globalClass(type.name))(buffer);
  }
  return buffer;
}

/** `{ h: n }` stands for `handles[n]`, and `{ h: name }` for the global function of that name. */
export function decode(value: unknown, handles: ArrayLike<unknown>, met: object[] = []): unknown {
  if (typeof value !== "object" || value === null) return value;
  const encoded = value as Bag & unknown[];
  if (encoded[0] === "a") {
    const list: unknown[] = (met[met.length] = []);
    for (let at = 1; at < encoded.length; at++) list[at - 1] = decode(encoded[at], handles, met);
    return list;
  }
  if (encoded[0] === "o") {
    const bag: Bag = (met[met.length] = {});
    for (let at = 1; at < encoded.length; at += 2) {
      const item = decode(encoded[at + 1], handles, met);
      if (encoded[at] !== "__proto__") bag[encoded[at] as string] = item;
    }
    return bag;
  }
  const { ref, h } = encoded;
  if (typeof ref === "number") return met[ref - 1];
  if (typeof h === "number") return handles[h];
  return typeof h === "string" ? globalClass(h) : decodeBuiltIn(encoded);
}
