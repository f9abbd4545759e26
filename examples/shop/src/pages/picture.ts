import { html, raw } from "hono/html";
import type { Product } from "../catalogue.ts";
import type { Html } from "./layout.ts";

const LEAF = `<path d="M92 94q0-17 17-17 0 17-17 17z"/>`;
const SHAPES: Record<Product["shape"], string> = {
  tin: `<rect x="68" y="40" width="64" height="88" rx="6"/><rect x="65" y="30" width="70" height="18" rx="4" fill="#b9ad96"/><rect x="68" y="64" width="64" height="44" fill="#fffaf0"/>${LEAF}`,
  bag: `<path d="M72 34h56l8 88q0 6-6 6H70q-6 0-6-6z"/><rect x="70" y="26" width="60" height="12" rx="2" fill="#3b2f28"/><circle cx="100" cy="86" r="22" fill="#fffaf0"/><ellipse cx="100" cy="86" rx="8" ry="12"/><path d="M100 74q-5 12 0 24" stroke="#fffaf0" stroke-width="2"/>`,
  pot: `<path d="M72 72c-4-56 60-56 56 0" fill="none" stroke="#9a7b4f" stroke-width="5"/><path d="M76 128c-34-22-22-66 24-66s58 44 24 66z"/><path d="M136 108l32-36-10-3-26 16z"/><circle cx="100" cy="57" r="6"/><path d="M80 73h40" stroke="#fffaf0" opacity=".5" stroke-width="2"/>`,
  mug: `<path d="M126 70c34-6 34 44 0 38" fill="none" stroke="currentColor" stroke-width="9"/><path d="M64 56h66v58q0 14-14 14H78q-14 0-14-14z"/><path d="M64 108h66v6q0 14-14 14H78q-14 0-14-14z" fill="#d9c8aa"/><path d="M86 46q-7-9 0-18m20 18q-7-9 0-18" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round"/>`,
};

export function picture({ shape, colour }: Product): Html {
  return html`<svg viewBox="0 0 200 150" aria-hidden="true" fill="currentColor" color="${colour}">
    <rect width="200" height="150" opacity=".14" />
    <ellipse cx="100" cy="129" rx="52" ry="5" fill="#000" opacity=".12" />
    ${raw(SHAPES[shape])}
  </svg>`;
}
