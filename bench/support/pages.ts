/** The pages that are measured: Python's documentation, and generated pages of the other kinds. */

export type Kind = "document" | "links" | "application" | "table";

export interface Subject {
  path: string;
  kind: Kind;
  /** Absent for a page of Python's documentation. */
  html?: string;
}

const WORDS =
  "amber basin cedar delta ember fjord grove harbor island jasper kettle lantern meadow nickel orchard pebble quartz river summit timber umber valley willow".split(
    " ",
  );

function phrase(seed: number, length: number): string {
  const words = Array.from(
    { length },
    (_, index) => WORDS[(seed * 7 + index * (seed + 3)) % WORDS.length],
  );
  return words.join(" ").replace(/^./, (first) => first.toUpperCase());
}

function times(count: number, write: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => write(index + 1)).join("\n");
}

const NAVIGATION = `<header><a href="/">Acme</a><nav aria-label="Main"><ul>${times(6, (n) => `<li><a href="/section/${n}">${phrase(n, 1)}</a></li>`)}</ul></nav>
<form role="search"><input type="search" placeholder="Search"><button>Go</button></form></header>`;

export function table(rows: number): string {
  const row = (n: number): string =>
    `<tr><td>${1000 + n}</td><td>${phrase(n, 2)}</td><td>user${n}@example.com</td><td>$${(n * 37) % 500}.00</td><td><button>Edit</button></td></tr>`;
  return `<title>Orders</title><h1>Orders</h1><table><thead><tr><th>Order</th><th>Customer</th><th>Email</th><th>Total</th><th></th></tr></thead><tbody>${times(rows, row)}</tbody></table>`;
}

/** `fields` text fields, and half as many buttons that count their clicks. */
export function form(fields: number): string {
  const field = (n: number): string => `<label>Field ${n}. <input></label>`;
  const button = (n: number): string => `<button onclick="clicks.value++">Step ${n}.</button>`;
  return `<title>Form</title>${times(fields, field)}${times(fields / 2, button)}<p>Clicks: <output id="clicks">0</output>`;
}

export function cells(count: number): string {
  const row = (n: number): string =>
    `<tr>${times(10, (column) => `<td>${(n - 1) * 10 + column}</td>`)}</tr>`;
  return `<title>Cells</title><table>${times(count / 10, row)}</table>`;
}

const news = `<title>News</title>${NAVIGATION}<ol>${times(
  30,
  (n) =>
    `<li><a href="https://${WORDS[n % WORDS.length]}.example.com/2026/story-${n}?utm_source=news">${phrase(n, 7)}</a><div>${n * 13} points by <a href="/user?id=${n}">user${n}</a> ${n} hours ago | <a href="/item?id=${n}">${n * 3} comments</a></div></li>`,
)}</ol>`;

const bareLinks = `<title>Directory</title>${times(200, (n) => `<div><a href="/entry/${n}">${phrase(n, 2)} ${n}</a></div>`)}`;

const shop = `<title>Shop</title>${NAVIGATION}<main><h1>Kitchen</h1><aside><fieldset><legend>Brand</legend>${times(8, (n) => `<label><input type="checkbox"> ${phrase(n, 1)}</label>`)}</fieldset>
<label>Sort <select><option>Newest<option>Price<option>Rating</select></label></aside><div class="grid">${times(
  24,
  (n) =>
    `<div class="card"><h3><a href="/product/${n}">${phrase(n, 3)}</a></h3><p>${phrase(n + 1, 9)}.</p><div><span>$${n * 3}.99</span> <span>4.${n % 10} stars</span></div><button>Add to basket</button></div>`,
)}</div></main><footer>${times(8, (n) => `<a href="/about/${n}">${phrase(n + 9, 2)}</a>`)}</footer>`;

const settings = `<title>Settings</title>${NAVIGATION}<main><h1>Settings</h1><div role="tablist">${times(4, (n) => `<button role="tab" aria-selected="${n === 1}">${phrase(n, 1)}</button>`)}</div>
<form>${times(20, (n) => `<div class="field"><label for="f${n}">${phrase(n, 2)}</label><input id="f${n}" ${n % 3 ? "" : "required"} value="${n % 2 ? phrase(n + 2, 2) : ""}"></div>`)}
${times(6, (n) => `<label><input type="checkbox" ${n % 2 ? "checked" : ""}> ${phrase(n + 4, 4)}</label>`)}<button>Save</button><button disabled>Reset</button></form></main>`;

export const subjects: Subject[] = [
  { path: "/library/functions.html", kind: "document" },
  { path: "/library/stdtypes.html", kind: "document" },
  { path: "/tutorial/classes.html", kind: "document" },
  { path: "/index.html", kind: "links" },
  { path: "/library/index.html", kind: "links" },
  { path: "/news", kind: "links", html: news },
  { path: "/directory", kind: "links", html: bareLinks },
  { path: "/shop", kind: "application", html: shop },
  { path: "/settings", kind: "application", html: settings },
  { path: "/table-1000", kind: "table", html: table(1_000) },
];
