import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { Hono, type Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { assets } from "./assets.ts";
import { deliveries, linesOf, products, search, sum } from "./catalogue.ts";
import { grid, home, login, results } from "./pages/browse.ts";
import { basket, checkout, confirmation, invoice } from "./pages/buy.ts";
import { layout, type Html } from "./pages/layout.ts";
import { account, type Order, type Session } from "./records.ts";

const SEARCH_MS = 200;

type Env = { Variables: { session: Session } };

interface Backend {
  orders: Order[];
  /** Issued by the card company, and good for one order each. */
  tokens: Set<string>;
  paymentUrl: string;
}

function page(c: Context<Env>, title: string, main: Html): Response | Promise<Response> {
  return c.html(layout(c.var.session, title, main, c.req.query("q")));
}

async function formOf(c: Context<Env>): Promise<(name: string) => string> {
  const body = await c.req.parseBody();
  return (name) => (typeof body[name] === "string" ? body[name].trim() : "");
}

async function placeOrder(c: Context<Env>, { orders, tokens }: Backend): Promise<Response> {
  const { session } = c.var;
  const read = await formOf(c);
  const refuse = (error: string): Response => c.json({ error }, 400);
  const lines = linesOf(session);
  const delivery = deliveries.get(read("delivery"));
  const address = {
    name: read("name"),
    street: read("street"),
    town: read("town"),
    postcode: read("postcode"),
  };
  if (!session.email) return refuse("Sign in first.");
  if (lines.length === 0) return refuse("Your basket is empty.");
  if (!delivery || Object.values(address).includes("")) return refuse("Complete the address.");
  if (!read("terms")) return refuse("Accept the terms of sale.");
  if (!tokens.delete(read("token"))) return refuse("The payment did not go through.");

  const number = `KF-${randomInt(10_000_000, 100_000_000)}`;
  orders.push({
    number,
    email: session.email,
    session: session.id,
    address,
    delivery: read("delivery"),
    lines,
    totalPence: sum(lines, "pence") + delivery.pence,
  });
  session.basket.clear();
  return c.json({ next: `/orders/${number}` });
}

export function storefront(backend: Backend): Hono<Env> {
  const sessions = new Map<string, Session>();
  const app = new Hono<Env>();

  app.get("/api/orders", (c) => c.json(backend.orders));
  app.get("/:file{.+\\.(?:css|js)}", assets);
  app.use(async (c, next) => {
    let session = sessions.get(getCookie(c, "session") ?? "");
    if (!session) {
      session = { id: randomUUID(), cookiesChosen: false, basket: new Map() };
      sessions.set(session.id, session);
      setCookie(c, "session", session.id, { httpOnly: true, sameSite: "Lax" });
    }
    c.set("session", session);
    await next();
  });

  app.get("/", (c) => page(c, "Tea, coffee and teaware", home()));
  app.get("/search", (c) => page(c, "Search", results(c.req.query("q") ?? "")));
  app.get("/api/search", async (c) => {
    await delay(SEARCH_MS);
    return c.html(grid(search(c.req.query("q") ?? "")));
  });
  app.post("/api/cookies", (c) => {
    c.var.session.cookiesChosen = true;
    return c.json({});
  });

  app.get("/login", (c) => page(c, "Sign in", login()));
  app.post("/login", async (c) => {
    const read = await formOf(c);
    if (!read("email").endsWith("@example.com") || read("password") !== account.password) {
      c.status(401);
      return page(c, "Sign in", login(read("email"), "That email or password is wrong."));
    }
    c.var.session.email = read("email");
    return c.redirect(c.var.session.basket.size > 0 ? "/basket" : "/", 303);
  });

  app.get("/basket", (c) => page(c, "Basket", basket(linesOf(c.var.session))));
  app.post("/api/basket", async (c) => {
    const { session } = c.var;
    const read = await formOf(c);
    const product = products.find(({ sku }) => sku === read("sku"));
    if (!product) return c.json({ error: "We do not sell that." }, 404);
    session.basket.set(product.sku, (session.basket.get(product.sku) ?? 0) + 1);
    return c.json({ name: product.name, count: sum(linesOf(session), "quantity") });
  });
  app.post("/basket/remove", async (c) => {
    c.var.session.basket.delete((await formOf(c))("sku"));
    return c.redirect("/basket", 303);
  });

  app.get("/checkout", (c) => {
    const { session } = c.var;
    if (!session.email) return c.redirect("/login");
    if (session.basket.size === 0) return c.redirect("/basket");
    return page(c, "Checkout", checkout(linesOf(session), backend.paymentUrl));
  });
  app.post("/api/checkout", (c) => placeOrder(c, backend));

  const ownOrder = (c: Context<Env>): Order | undefined =>
    backend.orders.find(
      ({ number, email }) => number === c.req.param("number") && email === c.var.session.email,
    );
  app.get("/orders/:number", (c) => {
    const order = ownOrder(c);
    return order ? page(c, "Order placed", confirmation(order)) : c.notFound();
  });
  app.post("/orders/:number", async (c) => {
    const order = ownOrder(c);
    if (!order) return c.notFound();
    const { file } = await c.req.parseBody();
    if (file instanceof File) order.purchaseOrder = { name: file.name, text: await file.text() };
    return c.redirect(c.req.path, 303);
  });
  app.get("/orders/:number/invoice", (c) => {
    const order = ownOrder(c);
    if (!order) return c.notFound();
    c.header("content-disposition", `attachment; filename="invoice-${order.number}.txt"`);
    return c.text(invoice(order));
  });
  return app;
}
