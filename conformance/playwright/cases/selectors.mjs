import { KIND } from "./helpers.js";

const shop = {
  "/": `
    <section id="fruit"><h2>Fruit</h2><ul><li class="on">Apple <button>Buy</button></li><li>Pear <i>sold out</i></li></ul></section>
    <section id="veg"><h2>Veg</h2><ul><li>Leek <button data-testid="leek">Buy</button></li><li hidden>Kale</li></ul></section>`,
};

export default [
  {
    name: "selector engines and chains",
    pages: shop,
    code: `
      const selectors = ["css=li >> nth=-1", "id=veg >> li >> visible=true", "data-testid=leek", "role=button[name='buy' i]", "text=/^p.ar/i", "'Apple'", "*css=li >> text=sold", "(//li)[3]", "#veg >> //h2", "i >> ..", ":nth-match(li, 2)", "li:text-matches('^L', 'i')", "li:not(.on):has(button)", "h2, i", ":is(#veg) h2:text('ve')", "li:light(.on)"];
      return await Promise.all(selectors.map((selector) => page.locator(selector).allTextContents().catch(${KIND})));`,
  },
  {
    name: "layout selectors",
    pages: {
      "/": `<table><tr><td>Name</td><td><input id="a"></td></tr><tr><td>City</td><td><input id="b"></td></tr></table>`,
    },
    code: `return await Promise.all(["input:right-of(:text('City'))", "input:above(#b)", "input:near(:text('Name'))"].map((selector) => page.locator(selector).first().getAttribute("id")));`,
  },
  {
    name: "locators inside locators",
    pages: shop,
    code: `
      const buy = page.getByRole("button");
      return await Promise.all([
        page.locator("#veg").locator(buy), buy.within(page.locator("#fruit")), page.locator("li").visible(),
        page.locator("section", { has: page.locator("li", { has: page.locator("i") }) }).locator("h2"),
        page.locator("section").locator(page.locator("h2").or(page.locator("i"))), page.locator("li").nth(-2), page.locator("li").nth(9),
        page.locator("li").filter({ hasText: /apple|leek/i }).filter({ hasNotText: "LEEK" }), page.locator("li").filter({ visible: false }),
        page.locator("section").locator("> h2"), page.locator("li").filter({ hasText: "" }), page.locator("li", { hasText: "  pear   SOLD " }),
      ].map((locator) => locator.allTextContents()));`,
  },
  {
    name: "text with quotes and odd characters",
    pages: {
      "/": `<p>He said "hi" >> 'there'</p><p>a\\b (1+1) $5</p><p>non&nbsp;breaking\n  line</p><p>soft&shy;ware</p><input type="submit" value="Send it"><button aria-label='a "b" ]'>x</button><p>ÉCOLE</p><script>"hidden words"</script>`,
    },
    code: `
      return await Promise.all([
        page.getByText('"hi" >> \\'there'), page.getByText("a\\\\b (1+1) $5", { exact: true }), page.getByText("non breaking line"), page.getByText("software"),
        page.getByText("Send it"), page.getByRole("button", { name: 'a "b" ]' }), page.getByText(/"hi" >> '/), page.getByText("école"),
        page.getByText("hidden words"), page.getByText(/\\p{Lu}{5}/u), page.locator("p", { hasText: /a\\\\b/ }), page.getByLabel(/"b"/),
      ].map((locator) => locator.count()));`,
  },
  {
    name: "role states and descriptions",
    pages: {
      "/": `<button aria-expanded="true" aria-describedby="d">Menu</button><p id="d">Opens it</p><button aria-pressed="true" disabled>Bold</button><div role="tab" aria-selected="true">One</div><div role="tab">Two</div><button hidden>Secret</button><select><option>a<option selected>b</select>`,
    },
    code: `
      return await Promise.all([["button", { expanded: true }], ["button", { pressed: true }], ["button", { disabled: false }], ["tab", { selected: false }], ["button", { includeHidden: true }], ["button", { description: "opens" }], ["option", { selected: true }], ["button", { name: "" }], ["button", { name: undefined }]]
        .map(([role, options]) => page.getByRole(role, options).allTextContents()));`,
  },
  {
    name: "test ids by pattern",
    pages: {
      "/": `<p data-testid="row-1">a</p><p data-testid="row-12">b</p><p data-testid="7">c</p>`,
    },
    code: `return [await page.getByTestId("row-1").count(), await page.getByTestId(/^row-/).count(), await page.getByTestId("ROW-1").count()];`,
  },
  {
    name: "locators as text",
    pages: shop,
    code: `
      const described = page.locator("li").describe("The rows");
      return [
        String(page.getByRole("button", { name: /buy/i }).first()), String(page.locator("li").filter({ hasText: "a" }).or(page.getByTestId("x"))),
        String(page.frameLocator("#f").getByLabel("Name", { exact: true })), String(described), described.description(), described.first().description(),
        await described.count(), String(await page.locator("#veg button").normalize()), described.page() === page,
      ];`,
  },
  {
    name: "shadow roots, slots and closed roots",
    pages: {
      "/": `
        <x-card id="card"><span slot="title">Slotted</span></x-card><div id="closed"></div>
        <script>
          card.attachShadow({ mode: "open" }).innerHTML = '<button onclick="this.id = 1"><slot name="title"></slot></button><x-field></x-field>';
          card.shadowRoot.lastChild.attachShadow({ mode: "open" }).innerHTML = '<label for="i">Inner</label><input id="i"><select><option>a<option>b</select><input type="checkbox">';
          document.getElementById("closed").attachShadow({ mode: "closed" }).innerHTML = "<button>Closed</button>";
        </script>`,
    },
    code: `
      await page.getByRole("button", { name: "Slotted" }).click();
      await page.getByText("Slotted").click();
      await page.getByLabel("Inner").fill("de");
      await page.getByLabel("Inner").pressSequentially("ep");
      await page.locator("x-card select").selectOption("b");
      await page.getByRole("checkbox").check();
      return [
        await page.locator("button").evaluateAll((all) => all.map((e) => e.id)), await page.locator("#i").evaluate((e) => e.value), await page.locator("//input").count(),
        await page.getByText("Closed").count(), await page.textContent("x-card"), await page.locator("x-card", { hasText: "Inner" }).count(), await page.$eval("select", (e) => e.value),
      ];`,
  },
  {
    name: "what counts as visible",
    pages: {
      "/": `<p style="opacity:0">a</p><p style="visibility:hidden">b</p><p style="height:0;overflow:hidden">c</p><p style="position:absolute;left:-9999px">d</p><p></p><details><p>e</p></details><p aria-hidden="true">f</p><p style="display:contents">g</p><div style="content-visibility:hidden"><p>h</p></div><select><option>i</select>`,
    },
    code: `return await Promise.all((await page.locator("p, option").all()).map((each) => each.isVisible()));`,
  },
  {
    name: "waitForSelector in each state",
    pages: {
      "/": `<p id="a" hidden>a</p><p id="b">b</p><p class="c" hidden>first</p><p class="c">second</p>`,
    },
    code: `
      const attached = await page.waitForSelector("#a", { state: "attached" });
      const gone = page.waitForSelector("#b", { state: "detached" });
      const shown = attached.waitForElementState("visible");
      await page.evaluate(() => { b.remove(); a.hidden = false; });
      return [await gone, await shown, await page.waitForSelector("#none", { state: "hidden" }), await page.waitForSelector(".c", { timeout: 200 }).then((e) => e.textContent(), ${KIND})];`,
  },
  {
    name: "the first match is taken even when it is hidden",
    pages: { "/": `<button hidden>Go</button><button onclick="this.id = 'hit'">Go</button>` },
    code: `return [await page.isVisible("button"), await page.click("button", { timeout: 200 }).then(() => "clicked", ${KIND})];`,
  },
  {
    name: "reads of nothing",
    pages: shop,
    code: `
      const none = page.locator(".none");
      return [await none.all(), await none.allInnerTexts(), await none.evaluateAll((all) => all.length), await none.elementHandles(), await none.isHidden(), await page.$(".none"), await page.$$eval(".none", (all) => all)];`,
  },
  {
    name: "many reads at once keep their order",
    pages: { "/": Array.from({ length: 60 }, (_, n) => `<p>${n}</p>`).join("") },
    code: `
      const all = await page.locator("p").all();
      return (await Promise.all(all.map((p, n) => (n % 2 ? p.innerText() : p.evaluate((e) => e.textContent))))).join();`,
  },
  {
    name: "highlight leaves the page usable",
    pages: shop,
    code: `
      const shown = () => page.evaluate(() => document.querySelectorAll("x-pw-glass").length);
      const highlight = await page.locator("li").highlight({ style: { outlineColor: "red" } });
      const during = await shown();
      await page.getByTestId("leek").click();
      await highlight.dispose();
      await page.locator("h2").highlight();
      await page.locator("h2").hideHighlight();
      await page.hideHighlight();
      return [during, await shown()];`,
  },
  {
    name: "a locator handler clears an overlay",
    pages: {
      "/": `<button id="go" onclick="this.textContent++; wall.hidden = false">0</button><div id="wall" style="position:fixed;inset:0"><button onclick="setTimeout(() => (wall.hidden = true), 30)">Accept</button></div>`,
    },
    code: `
      let calls = 0;
      const accept = page.getByRole("button", { name: "Accept" });
      await page.addLocatorHandler(accept, async (found) => { calls++; await found.click(); }, { times: 2 });
      await page.click("#go");
      await page.click("#go");
      const third = await page.click("#go", { timeout: 200 }).catch(${KIND});
      return [calls, third, await page.textContent("#go")];`,
  },
  {
    name: "a locator handler that does not wait, and its removal",
    pages: { "/": `<p>Banner</p><input>` },
    code: `
      let calls = 0;
      await page.addLocatorHandler(page.getByText("Banner"), async () => void calls++, { noWaitAfter: true });
      await page.fill("input", "a");
      const called = calls > 0;
      await page.removeLocatorHandler(page.getByText("Banner"));
      calls = 0;
      await page.fill("input", "b");
      return [called, calls];`,
  },
  {
    name: "a capture after entering a frame",
    pages: { "/": `<iframe srcdoc="<div id=outer><span><b>Deep</b></span></div>"></iframe>` },
    code: `
      const early = await page.locator("*css=iframe >> internal:control=enter-frame >> b").count().catch((error) => error.message.includes("Can not capture"));
      return [await page.frameLocator("iframe").locator("div >> *css=span >> b").evaluate((e) => e.tagName), await page.frameLocator("iframe").locator("*css=div >> b").getAttribute("id"), early];`,
  },
  {
    name: "or, and and has across two frames fail at once",
    pages: {
      "/": `<p>Top</p><iframe id="a" srcdoc="<p>A</p><b>B</b>"></iframe><iframe id="b" srcdoc="<p>B</p>"></iframe>`,
    },
    code: `
      const [a, b] = [page.frameLocator("#a"), page.frameLocator("#b")];
      const mixed = [a.locator("p").or(b.locator("p")), a.locator("p").and(b.locator("p")), page.locator("p").or(b.locator("p")), page.locator("body", { has: a.locator("p") })];
      const errors = await Promise.all(mixed.map((each) => each.click().catch((error) => [error.name, error.message.includes("not allowed inside composite locators")])));
      return [errors, await a.locator("p").or(a.locator("b")).allTextContents()];`,
  },
  {
    name: "plain CSS, before and after a shadow root appears",
    pages: {
      "/": `<div id="a" data-n="1"><p>1</p><p class="x:y">2</p><b>3</b></div><section></section><p lang="en">4</p><input type="checkbox" checked value="5">`,
    },
    code: `
      const selectors = ["p", "b, #a > p", "div p", "p + p", "p ~ b", "[data-n='1'] > *", "P:nth-child(2)", ".x\\\\:y", "[lang=EN i]", ":checked", "html > body > p", "section p", "section > p", "> body > p", "p::before", "p:first-child, p:last-of-type",
        "p >> nth=1", "p >> nth=-1", "p >> nth=-2", "p >> nth=9", "p:no-such-class"];
      const read = () => Promise.all(selectors.map((each) => page.locator(each).allTextContents().then(String, ${KIND})));
      const before = await read();
      await page.$eval("section", (host) => { host.attachShadow({ mode: "open" }).innerHTML = "<p>S</p>"; });
      return [before, await read()];`,
  },
];
