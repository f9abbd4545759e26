import type { Script } from "@stagehand-facade/conformance/model-server";
import { account, card } from "@stagehand-facade/example-shop";
import { Reader, ShopperStopped, type Steps } from "./reader.ts";

/** An argument for Chromium that leaves it only the shop and its payment frame. */
export const loopbackOnly =
  "--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

export const ADDRESS = {
  "Full name": "Demo Shopper",
  Street: "1 Example Street",
  Town: "Exampleton",
  Postcode: "EX1 1AA",
};

/** To add to a task. */
export const PICTURES = "Take a screenshot of the basket, and one at the end.";
export const PAPERWORK = "Attach my purchase order if I gave one, and download the invoice.";

/** What the scripted shopper does, in words for a real model. */
export function shoppingTask(shopUrl: string, email = account.email): string {
  return [
    `Sign in at ${shopUrl} as ${email} with the password ${account.password}.`,
    "Buy two tins of Sencha Green Tea and a Cast Iron Teapot, by express delivery to",
    `${Object.values(ADDRESS).join(", ")}. Pay with the card ${card.number},`,
    `expiry ${card.expiry}, code ${card.code}. Report the order number and the total.`,
  ].join("\n");
}

function* buy(page: Reader, query: string, product: string, quantity: number): Steps<void> {
  const box = yield* page.id("searchbox", "Search the shop");
  yield* page.leave({ op: "fill", id: box, value: query }, { op: "press", id: box, key: "Enter" });
  const id = yield* page.id("button", `Add ${product} to basket`);
  yield* page.act(...Array.from({ length: quantity }, () => ({ op: "click", id })));
  yield* page.match(new RegExp(`${product} is in your basket`));
}

function* signIn(page: Reader, email: string): Steps<void> {
  yield* page.leave(
    yield* page.click("button", "Essential only"),
    yield* page.click("link", "Sign in"),
  );
  yield* page.leave(
    ...(yield* page.fill({ Email: email, Password: account.password })),
    yield* page.click("button", "Sign in"),
  );
}

function* doPaperwork(page: Reader, attached: string | undefined): Steps<void> {
  if (attached) {
    const id = yield* page.match(/\[(\d+-\d+)\] \w+ "Purchase order/);
    yield* page.leave({ op: "upload", id, files: attached }, yield* page.click("button", "Attach"));
  }
  yield* page.act(yield* page.click("link", "Download the invoice"));
}

/** Yields each tool call and is given its result. It knows no ID, and no answer, in advance. */
export function* shopperSteps(shopUrl: string, email = account.email, task = ""): Steps<string> {
  const takesPictures = task.includes(PICTURES);
  const page = new Reader();
  yield* page.leave({ op: "goto", url: shopUrl });
  // With a saved login, the shop shows the address in place of the link.
  if ((yield* page.match(/link "Sign in"|@example\.com/)).startsWith("link"))
    yield* signIn(page, email);

  yield* buy(page, "green tea", "Sencha Green Tea", 2);
  yield* buy(page, "teapot", "Cast Iron Teapot", 1);

  yield* page.leave(yield* page.click("link", "Basket"));
  if (takesPictures) yield* page.screenshot();
  yield* page.leave(yield* page.click("link", "Go to checkout"));
  yield* page.act(...(yield* page.fill(ADDRESS)), {
    op: "select",
    id: yield* page.id("combobox", "Delivery speed"),
    values: "Express (£4.95)",
  });
  yield* page.leave(
    ...(yield* page.fill({
      "Card number": card.number,
      Expiry: card.expiry,
      "Security code": card.code,
    })),
    { op: "check", id: yield* page.id("checkbox", "I accept the terms") },
    yield* page.click("button", "Place order"),
  );

  const number = yield* page.match(/order number is\W+(KF-\d+)/);
  const total = yield* page.match(/Total paid[^£]*(£[\d.]+)/);
  if (task.includes(PAPERWORK)) yield* doPaperwork(page, /^Attached: (.+)$/m.exec(task)?.[1]);
  if (takesPictures) yield* page.screenshot();
  return `Order ${number} is placed. The total is ${total}.`;
}

/**
 * The shopper as a scripted model. It keeps nothing between requests, so it serves any number of
 * conversations. It takes screenshots, and does the paperwork, if the task asks for that.
 */
export function scriptedShopper(shopUrl: string, email?: string): Script {
  return ({ prompt, results }) => {
    const steps = shopperSteps(
      shopUrl,
      email ?? / as (\S+@example\.com)/.exec(prompt)?.[1],
      prompt,
    );
    try {
      const step = results.reduce((_, result) => steps.next(result), steps.next());
      return step.done ? { text: step.value } : { calls: [step.value] };
    } catch (error) {
      if (!(error instanceof ShopperStopped)) throw error;
      return { text: error.message };
    }
  };
}
