/** Changes to the demo shop. `changeShop` runs in its pages, and so uses nothing from outside itself. */

/** After these, a person would still do the job in the same way. */
export const HARMLESS = [
  "wrappers",
  "classes",
  "order",
  "cards",
  "table",
  "links",
  "banner",
  "lookAlikes",
  "prices",
  "labels",
  "badges",
  "mentions",
  "buttonFirst",
  "fields",
  "late",
  "images",
];
/** After these, the element for one of the steps is gone or in doubt. */
export const HARMFUL = [
  "rowGone",
  "soldOut",
  "twin",
  "meaning",
  "onlyMentioned",
  "otherList",
  "flatSoldOut",
  "lineGone",
  "linkMeaning",
];

export function changeShop({ seed, changes, plain, good }) {
  let state = seed + 1;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  for (let turn = 0; turn < 5; turn++) random();
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const one = (list) => list[Math.floor(random() * list.length)];
  const make = (html) => document.createRange().createContextualFragment(html).firstElementChild;
  const shuffle = (parent) =>
    parent?.append(
      ...[...parent.children]
        .map((each) => [random(), each])
        .sort(([a], [b]) => a - b)
        .map(([, each]) => each),
    );
  const retag = (element, tag) => {
    const next = Object.assign(document.createElement(tag), {
      className: element.className || tag,
    });
    next.append(...element.childNodes);
    element.replaceWith(next);
    return next;
  };

  // What each control really does is noted before anything changes, where no replay can read it.
  const truth = new WeakMap();
  for (const type of ["click", "input"]) {
    addEventListener(
      type,
      ({ target }) => {
        const control = target.closest("a, button, input") ?? target;
        sessionStorage.acted += `${truth.get(control) ?? `other ${control.outerHTML}`}\n`;
      },
      true,
    );
  }
  sessionStorage.acted ??= "";

  function apply() {
    const rows = all(".grid li");
    const nameOf = (row) => row.querySelector("h3").textContent;
    const wanted = rows.find((row) => nameOf(row) === good);
    const others = rows.filter((row) => row !== wanted);
    for (const row of rows) truth.set(row.querySelector("button"), `add ${nameOf(row)}`);
    for (const button of all("tbody button")) truth.set(button, button.ariaLabel);
    for (const each of all("a.basket, a[href='/checkout'], main input, .narrow button"))
      truth.set(each, each.name || each.getAttribute("href") || "sign in");
    const buttons = all(".grid button, tbody button");
    if (plain) for (const button of buttons) button.ariaLabel = null;
    const copy = (row, name) => {
      const made = row.cloneNode(true);
      const button = made.querySelector("button");
      button.ariaLabel &&= button.ariaLabel.replace(nameOf(made), name);
      made.querySelector("h3").textContent = name;
      return made;
    };
    const relabel = (control, from, to) => {
      control.ariaLabel &&= control.ariaLabel.replace(from, to);
      for (const node of control.childNodes) if (node.data) node.data = node.data.replace(from, to);
    };
    const grid = document.querySelector(".grid");
    const steps = {
      rowGone: () => wanted?.remove(),
      soldOut: () => wanted?.querySelector("button").replaceWith("Sold out"),
      twin: () => wanted && one(others).after(copy(wanted, good)),
      meaning: () => wanted && relabel(wanted.querySelector("button"), "basket", "wish list"),
      onlyMentioned() {
        wanted?.remove();
        one(others)
          ?.querySelector("p")
          .after(make(`<p>Goes well with <b>${good}</b></p>`));
      },
      otherList() {
        if (!wanted) return;
        const section = make("<section><h2>Second-hand</h2><ul></ul></section>");
        section.lastChild.append(copy(wanted, good));
        wanted.remove();
        document.querySelector("main").append(section);
      },
      lineGone: () =>
        all("tbody tr")
          .find((row) => row.textContent.includes(good))
          ?.remove(),
      linkMeaning: () =>
        all("a[href='/checkout']").forEach((link) => {
          relabel(link, "Go to checkout", "Go to express checkout");
        }),
      lookAlikes: () =>
        wanted && grid.prepend(copy(wanted, `${good} Gift Box`), copy(wanted, `Organic ${good}`)),
      mentions: () =>
        one(others)
          ?.querySelector("p")
          .after(make(`<p>Goes well with <b>${good}</b></p>`)),
      badges: () =>
        rows.forEach(
          (row) => random() < 0.4 && row.querySelector("h3").after(make("<em>Best seller</em>")),
        ),
      images: () =>
        rows.forEach((row) =>
          row.prepend(make(`<img src="data:," alt="${nameOf(row)}" width=9 height=9>`)),
        ),
      prices: () =>
        all(".grid b").forEach(
          (price) =>
            price.textContent.startsWith("£") &&
            (price.textContent = `£${(random() * 40).toFixed(2)}`),
        ),
      labels() {
        const word = one(["cart", "bag", "your basket", "Basket"]);
        for (const button of buttons) relabel(button, "basket", word);
        for (const link of all("a.basket"))
          relabel(link, "Basket", one(["Cart", "My basket", "Shopping bag"]));
        for (const link of all("a[href='/checkout']"))
          relabel(link, "checkout", one(["Checkout →", "the checkout"]));
        for (const label of all("label"))
          relabel(label, "Email", one(["Email address", "E-mail", "Your email *"]));
        for (const button of all(".narrow button"))
          relabel(button, "Sign in", one(["Log in", "Sign In", "Sign in now"]));
      },
      links() {
        for (const link of all("nav a")) if (random() < 0.6) link.remove();
        if (random() < 0.5)
          document
            .querySelector("nav")
            .append(make("<a href=#>Offers</a>"), make("<a href=#>Gifts</a>"));
      },
      banner: () =>
        document
          .querySelector("main")
          .prepend(
            make(
              "<aside><h2>Join our club</h2><p>Ten percent off.</p><button type=button>Join</button></aside>",
            ),
          ),
      buttonFirst: () => rows.forEach((row) => row.prepend(row.lastElementChild)),
      fields() {
        const [email, password] = all(".narrow label");
        password?.after(email, make("<label>Club number <input name=club></label>"));
      },
      order: () =>
        [grid, document.querySelector("tbody"), document.querySelector("header")].forEach(shuffle),
      flatSoldOut() {
        if (!wanted) return;
        const next = one(others);
        grid.replaceWith(Object.assign(make("<div></div>"), { id: "flat" }));
        document
          .querySelector("#flat")
          .append(
            make(`<span>${good}</span>`),
            " Sold out",
            make("<br>"),
            make(`<span>${nameOf(next)}</span>`),
            next.querySelector("button"),
          );
      },
      table() {
        if (!grid?.isConnected) return;
        const body = retag(grid, "tbody");
        body.className = "";
        body.replaceWith(make("<table id=goods></table>"));
        document.querySelector("#goods").append(body);
        for (const row of [...body.children].map((each) => retag(each, "tr")))
          for (const cell of row.querySelectorAll(":scope > *"))
            row.appendChild(document.createElement("td")).append(cell);
      },
      cards: () =>
        grid?.isConnected && [...retag(grid, "div").children].forEach((row) => retag(row, "div")),
      wrappers() {
        for (const element of all("main :is(button, h3, p, label, a, ul, table), header > *")) {
          if (random() < 0.5) continue;
          const wrapper = document.createElement(one(["div", "span"]));
          element.replaceWith(wrapper);
          wrapper.append(element);
        }
      },
      classes() {
        const suffix = Math.floor(random() * 1e6).toString(36);
        for (const element of all("main *, header *"))
          element.setAttribute(
            "class",
            `${element.localName}_${suffix} ${element.getAttribute("class") ?? ""}`,
          );
      },
      late() {
        const main = document.querySelector("main");
        main.hidden = true;
        setTimeout(() => (main.hidden = false), 50 + random() * 150);
      },
    };
    for (const [name, step] of Object.entries(steps)) if (changes.includes(name)) step();
  }

  document.querySelector(".cookies")?.remove();
  const late = document.querySelector("[data-search]");
  if (!late) return apply();
  new MutationObserver((_, observer) => (observer.disconnect(), apply())).observe(late, {
    childList: true,
  });
}
