import { html } from "hono/html";
import { deliveries, price, sum } from "../catalogue.ts";
import type { Line, Order } from "../records.ts";
import { alert, field, type Html } from "./layout.ts";

function table(lines: Line[], extra?: (line: Line) => Html, foot?: Html): Html {
  const rows = lines.map(
    (line) =>
      html`<tr>
        <td>${line.name} ${extra?.(line)}</td>
        <td>${line.quantity}</td>
        <td>${price(line.pence)}</td>
      </tr>`,
  );
  return html`<table>
    <thead>
      <tr>
        <th>Item</th>
        <th>Quantity</th>
        <th>Price</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
    <tfoot>
      ${foot ?? footRow("Subtotal", sum(lines, "pence"))}
    </tfoot>
  </table>`;
}

function footRow(label: string, pence: number): Html {
  return html`<tr>
    <th colspan="2">${label}</th>
    <td>${price(pence)}</td>
  </tr>`;
}

export function basket(lines: Line[]): Html {
  if (lines.length === 0)
    return html`<h1>Your basket is empty</h1>
      <a href="/">Have a look round</a>`;
  const remove = ({ sku, name }: Line): Html =>
    html`<button class="link" name="sku" value="${sku}" aria-label="Remove ${name}">
      Remove
    </button>`;
  return html`<form class="card wide" method="post" action="/basket/remove">
    <h1>Your basket</h1>
    ${table(lines, remove)}
    <a class="button" href="/checkout">Go to checkout</a>
  </form>`;
}

export function checkout(lines: Line[], paymentUrl: string): Html {
  const options = [...deliveries].map(
    ([value, { name, pence }]) =>
      html`<option value="${value}">${name} (${pence ? price(pence) : "free"})</option>`,
  );
  return html`<h1>Checkout</h1>
    <form id="checkout" class="columns">
      <section class="card">
        <h2>Delivery</h2>
        <div class="pairs">
          ${field("Full name", "name")} ${field("Street", "street")} ${field("Town", "town")}
          ${field("Postcode", "postcode")}
        </div>
        <label
          >Delivery speed
          <select name="delivery">
            ${options}
          </select></label
        >
        <h2>Payment</h2>
        <iframe title="Secure card payment" src="${paymentUrl}"></iframe>
      </section>
      <section class="card">
        <h2>Your order</h2>
        ${table(lines)}
        <label class="tick"
          ><input type="checkbox" name="terms" required /> I accept the terms of sale</label
        >
        ${alert()}
        <button>Place order</button>
      </section>
    </form>`;
}

export function invoice({ number, email, lines, totalPence }: Order): string {
  const rows = lines.map(({ name, quantity, pence }) => `${quantity} x ${name}: ${price(pence)}`);
  const total = `Total paid, with delivery: ${price(totalPence)}`;
  return [`Invoice for order ${number}`, `To: ${email}`, ...rows, total, ""].join("\n");
}

function paperwork({ number, purchaseOrder }: Order): Html {
  const attach = html`<form method="post" enctype="multipart/form-data">
    <label>Purchase order <input type="file" name="file" required /></label>
    <button class="quiet">Attach</button>
  </form>`;
  return html`${purchaseOrder ? html`<p>We have received ${purchaseOrder.name}.</p>` : attach}
    <p><a href="/orders/${number}/invoice">Download the invoice</a></p>`;
}

export function confirmation(order: Order): Html {
  const { number, address, delivery, lines, totalPence } = order;
  const { name, days, pence = 0 } = deliveries.get(delivery) ?? {};
  const foot = html`${footRow(`${name} delivery`, pence)}${footRow("Total paid", totalPence)}`;
  return html`<section class="card wide">
    <h1>Thank you for your order</h1>
    <p class="good">Your order number is <b>${number}</b>. Expect it within ${days}.</p>
    ${table(lines, undefined, foot)}
    <p>Delivering to ${Object.values(address).join(", ")}</p>
    ${paperwork(order)}
  </section>`;
}
