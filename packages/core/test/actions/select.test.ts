import { expect, test } from "vitest";
import { useActions } from "./start.ts";

const start = useActions();

test("select opens a combobox, scrolls its list and takes the exact option, or lists the others", async () => {
  const { id, act, read } =
    await start(`<input id=other aria-label=Other autofocus><div role=listbox aria-label=Decoy><div role=option>Size 7</div></div>
    <div id=box role=combobox aria-label=Size aria-expanded=false onmousedown="return false" onclick="toggle(true)">None</div>
    <div id=list role=listbox hidden style="height:100px;overflow:auto;line-height:20px"></div><script>
    const toggle = (open) => { box.ariaExpanded = open; list.hidden = !open; draw() };
    const draw = (list.onscroll = () => {
      const first = Math.min(Math.floor(list.scrollTop / 20), 14);
      const rows = Array.from({ length: 6 }, (_, n) => '<div role=option>Size ' + (70 - (first + n) * 7 + 63) + '</div>');
      list.innerHTML = '<div style="box-sizing:border-box;height:400px;padding-top:' + first * 20 + 'px">' + rows.join("") + "</div>";
    });
    list.onclick = ({ target }) => { box.textContent = target.textContent; toggle(false) };
    onkeydown = ({ key }) => key == "Escape" && toggle(false)</script>`);
  expect(await act({ op: "select", id: id("Size"), values: "size 7" })).toMatch(/^Completed/);
  expect(await act({ op: "select", id: id("Size"), values: "Size 1" })).toMatch(
    /has no option "Size 1". It offers "Size \d+", /,
  );
  expect(await read("[box.textContent, list.hidden, other.value]")).toEqual(["Size 7", true, ""]);
});

test("select uses the arrow keys where the options are only for screen readers", async () => {
  const { id, act, read } =
    await start(`<input id=box role=combobox aria-label=Tea readonly aria-controls=list onclick="show(0)"><div id=list role=listbox style="width:0;overflow:hidden"></div><script>
    var at, chosen, teas = ["Assam", "Oolong", "Sencha"];
    const show = (index) => { at = index % 3; list.innerHTML = '<div id=now role=option aria-label=' + teas[at] + '>t' + at + '</div>'; box.setAttribute("aria-activedescendant", "now") };
    onkeydown = ({ key }) => key == "ArrowDown" ? show(at + 1) : ((chosen = key == "Enter" ? teas[at] : chosen), (list.innerHTML = ""))</script>`);
  await act({ op: "select", id: id("Tea"), values: "Sencha" });
  expect(await act({ op: "select", id: id("Tea"), values: "Mate" })).toMatch(
    /It offers "Assam", "Oolong", "Sencha"\.$/,
  );
  expect(await read("chosen")).toBe("Sencha");
});

test("select leaves exactly the given options of a listbox selected", async () => {
  const options = ["Red", "Green", "Blue"].map(
    (name, n) => `<li role=option aria-selected=${n < 2}>${name}</li>`,
  );
  const { id, act, read } =
    await start(`<ul role=listbox aria-label=Colours aria-multiselectable=true tabindex=0 onclick="event.target.ariaSelected = event.target.ariaSelected == 'false'">${options.join("")}<li role=option aria-disabled=true>Gold</li></ul>
    <ul role=listbox aria-label=Dead tabindex=0><li role=option aria-selected=false>One</li></ul><button>Plain</button>`);
  await act({ op: "select", id: id("Colours"), values: ["Green", "Blue"] });
  expect(
    await read(
      "[...document.querySelectorAll('[aria-selected=true]')].map((li) => li.textContent)",
    ),
  ).toEqual(["Green", "Blue"]);
  expect(await act({ op: "select", id: id("Colours"), values: "Gold" })).toContain("disabled");
  expect(await act({ op: "select", id: id("Dead"), values: "One" })).toContain("did not select it");
  expect(await act({ op: "select", id: id("Plain"), values: "One" })).toContain("is no select");
});
