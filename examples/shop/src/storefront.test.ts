import { afterAll, expect, test } from "vitest";
import { account, card, startShop } from "./index.ts";

const shop = await startShop();
afterAll(() => shop.close());

async function visitor() {
  const cookie = (await fetch(shop.url)).headers.getSetCookie()[0].split(";")[0];
  return (path, form) =>
    fetch(new URL(path, shop.url), {
      headers: { cookie },
      ...(form && { method: "POST", body: new URLSearchParams(form) }),
    });
}

test("keeps each visitor's basket apart", async () => {
  const [first, second] = [await visitor(), await visitor()];
  await first("/api/basket", { sku: "stoneware-mug" });
  expect(await (await first("/basket")).text()).toContain("Stoneware Mug");
  expect(await (await second("/basket")).text()).toContain("Your basket is empty");
});

test("takes an order only with a login and an unused payment", async () => {
  const ask = await visitor();
  const form = {
    name: "A",
    street: "B",
    town: "C",
    postcode: "D",
    delivery: "express",
    terms: "on",
  };
  const order = async (token) => (await ask("/api/checkout", { ...form, token })).json();
  await ask("/api/basket", { sku: "stoneware-mug" });
  expect((await ask("/login", { ...account, password: "wrong" })).status).toBe(401);
  expect(await order("")).toEqual({ error: "Sign in first." });

  await ask("/login", account);
  const [bank] = /http:\/\/localhost:\d+\//.exec(await (await ask("/checkout")).text());
  expect((await ask(`${bank}tokens`, { ...card, code: "999" })).status).toBe(402);
  const { token } = await (await ask(`${bank}tokens`, card)).json();
  expect(await order(token)).toHaveProperty("next");

  await ask("/api/basket", { sku: "stoneware-mug" });
  expect(await order(token)).toEqual({ error: "The payment did not go through." });
  expect(await (await ask("/api/orders")).json()).toMatchObject([{ totalPence: 2095 }]);
});

test("shows a search as text", async () => {
  const page = await (await fetch(`${shop.url}/search?q=<b>"x`)).text();
  expect(page).toContain("&lt;b&gt;&quot;x");
  expect(page).not.toContain(`<b>"x`);
});
