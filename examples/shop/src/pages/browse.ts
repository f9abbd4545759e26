import { html } from "hono/html";
import { price, products, type Product } from "../catalogue.ts";
import { account } from "../records.ts";
import { alert, field, type Html } from "./layout.ts";
import { picture } from "./picture.ts";

function tile(product: Product): Html {
  const { sku, name, note, pence } = product;
  return html`<li>
    ${picture(product)}
    <h3>${name}</h3>
    <p>${note}</p>
    <div>
      <b>${price(pence)}</b>
      <button data-sku="${sku}" aria-label="Add ${name} to basket">Add to basket</button>
    </div>
  </li>`;
}

export function grid(found: Product[]): Html {
  if (found.length === 0) return html`<p>We found nothing. Try “tea”, “coffee” or “mug”.</p>`;
  return html`<ul class="grid">
    ${found.map(tile)}
  </ul>`;
}

/** The page's script fills this in after the page has loaded. */
function late(query: string): Html {
  return html`<div data-search="${query}" aria-busy="true"><p class="loading">Loading…</p></div>`;
}

export function home(): Html {
  return html`<section class="hero">
      <div>
        <h1>Put the kettle on.</h1>
        <p>Loose-leaf tea, small-batch coffee, and good things to brew them in.</p>
        <a class="button" href="/search?q=tea">Shop all tea</a>
      </div>
      ${products.slice(0, 2).map(picture)}
    </section>
    <h2>Popular this week</h2>
    ${late("")}`;
}

export function results(query: string): Html {
  return html`<h1>Results for “${query}”</h1>
    ${late(query)}`;
}

export function login(email = "", problem?: string): Html {
  return html`<form class="card narrow" method="post" action="/login">
    <h1>Welcome back</h1>
    ${alert(problem)} ${field("Email", "email", email, "email")}
    ${field("Password", "password", "", "password")}
    <button>Sign in</button>
    <small>Demo account: ${account.email}, with the password ${account.password}</small>
  </form>`;
}
