import { randomUUID } from "node:crypto";
import { Hono } from "hono";
import { html } from "hono/html";
import { assets } from "./assets.ts";
import { field, frame } from "./pages/layout.ts";
import { card } from "./records.ts";

const form = html`<form class="payment">
  ${field("Card number", "number")} ${field("Expiry", "expiry")} ${field("Security code", "code")}
  <small>Test card: ${card.number}, ${card.expiry}, ${card.code}</small>
</form>`;

/** The card company: it swaps a card for a token, so that the shop never sees the card. */
export function payments(tokens: Set<string>): Hono {
  const digits = (value: unknown): string => String(value).replaceAll(/\D/g, "");
  return new Hono()
    .get("/", (c) => c.html(frame("Card payment", "/payment.js", form)))
    .post("/tokens", async (c) => {
      const body = await c.req.parseBody();
      if (Object.entries(card).some(([name, value]) => digits(body[name]) !== digits(value))) {
        return c.json({ error: "Your card was declined. Check its details." }, 402);
      }
      const token = randomUUID();
      tokens.add(token);
      return c.json({ token });
    })
    .use(assets);
}
