import { html } from "hono/html";
import { linesOf, sum } from "../catalogue.ts";
import type { Session } from "../records.ts";

export type Html = ReturnType<typeof html>;

const cookieBanner = html`<section class="cookies" role="dialog" aria-label="Cookies">
  <p><b>Cookies with your tea?</b> We use them to keep your basket and to improve the shop.</p>
  <button class="quiet">Essential only</button>
  <button>Accept all</button>
</section>`;

export function frame(title: string, script: string, body: Html): Html {
  return html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/style.css" />
        <script type="module" src="${script}"></script>
      </head>
      <body>
        ${body}
      </body>
    </html>`;
}

export function layout(session: Session, title: string, main: Html, query = ""): Html {
  const body = html`<p class="offer">Free standard delivery on every order</p>
    <header>
      <a class="brand" href="/">Kettle &amp; Fern</a>
      <nav aria-label="Departments">
        <a href="/search?q=tea">Tea</a>
        <a href="/search?q=coffee">Coffee</a>
        <a href="/search?q=teaware">Teaware</a>
      </nav>
      <form action="/search" role="search">
        <input
          type="search"
          name="q"
          value="${query}"
          aria-label="Search the shop"
          placeholder="Search the shop"
        />
        <button class="quiet">Search</button>
      </form>
      ${session.email ? html`<span>${session.email}</span>` : html`<a href="/login">Sign in</a>`}
      <a class="basket" href="/basket"
        >Basket (<span id="count">${sum(linesOf(session), "quantity")}</span>)</a
      >
    </header>
    <main>${main}</main>
    <p id="toast" role="status"></p>
    <footer>Kettle &amp; Fern is a demonstration. Nothing is charged and nothing is sent.</footer>
    ${session.cookiesChosen ? "" : cookieBanner}`;
  return frame(`${title} | Kettle & Fern`, "/shop.js", body);
}

export function field(label: string, name: string, value = "", type = "text"): Html {
  return html`<label
    >${label} <input type="${type}" name="${name}" value="${value}" required
  /></label>`;
}

export function alert(message = ""): Html {
  return html`<p role="alert">${message}</p>`;
}
