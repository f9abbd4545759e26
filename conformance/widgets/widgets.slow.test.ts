/** Real builds of popular libraries, each given its everyday job through actions alone. */
import { createFacade } from "@stagehand-facade/core";
import { afterAll, expect, test } from "vitest";
import { chromiumOptions } from "../playwright/chromium.ts";
import { serveWidgets } from "./site.ts";

const facade = createFacade({ browser: chromiumOptions() });
const site = await serveWidgets();

afterAll(async () => {
  site.close();
  await facade.close();
});

async function call(tool: string, input: object = {}): Promise<string> {
  const { content, isError } = await facade.call(tool, input);
  const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
  expect(isError, text).toBeFalsy();
  return text;
}

const act = (...actions: object[]) => call("run", { actions });
/** Each page gives its library's own state. Code only reads that, and never acts. */
const state = () => facade.run("return page.evaluate('state()')");

/** Opens a page, waits for a text of it, and gives its snapshot. */
async function open(page: string, text: string): Promise<string> {
  await act({ op: "goto", url: `${site.url}/${page}` }, { op: "wait", text, ms: 40_000 });
  return call("snapshot");
}

/** The last ID before these words, on their line. */
function idOf(text: string, words: string): string {
  const id = new RegExp(`\\[(\\d+-\\d+)\\][^[\\n]*${words}`).exec(text)?.[1];
  if (!id) throw new Error(`No ID for ${words} in:\n${text}`);
  return id;
}

test.each([
  "ace.html",
  "codemirror5.html",
  "codemirror6.html",
  "monaco.html",
  "monaco.html?bundled",
])("%s: a long file is read whole, changed in one place, replaced and added to", async (page) => {
  const snapshot = await open(page, "line 1");
  const file = (await state()) as string;
  const id = idOf(snapshot, "textbox");
  expect(snapshot.match(/textbox/g)).toHaveLength(1);
  expect(snapshot).toContain("partial");
  expect(snapshot).not.toMatch(/^\s*\d+( \d+)*$/m);

  const scoped = await call("snapshot", { scope: id });
  expect(scoped).not.toContain("partial");
  const shown = JSON.parse(/ = (".*")$/m.exec(scoped)![1]!) as string;
  expect(await act({ op: "fill", id, value: `${shown}\n// end` })).not.toContain("did not keep");
  expect(await state()).toBe(`${file}\n// end`);

  await act({ op: "fill", id, replace: '"line 255"', value: '"changed"' });
  expect(await state()).toBe(`${file.replace('"line 255"', '"changed"')}\n// end`);

  const source = 'if (ready) {\n\tstart("now");\n\n    }\n';
  expect(
    await act({ op: "fill", id, value: source }, { op: "type", id, text: "42" }),
  ).not.toContain("did not keep");
  expect(await state()).toBe(`${source}42`);
  expect(await act({ op: "fill", id, value: "" })).not.toContain("did not keep");
  expect(await state()).toBe("");
});

test.each(["quill.html", "tiptap.html", "lexical.html"])(
  "%s: a word is changed and the formatting stays, and then all is replaced",
  async (page) => {
    const snapshot = await open(page, "Monday");
    expect(snapshot).toContain(String.raw`= "Dear Ada,\nsee you on Monday."`);
    const id = idOf(snapshot, "Dear");
    await act(
      { op: "type", id, text: " Bye" },
      { op: "fill", id, replace: "Monday", value: "Friday" },
    );
    expect(await state()).toEqual({
      text: "Dear Ada,\nsee you on Friday. Bye",
      bold: true,
      paragraphs: 2,
    });
    expect(await act({ op: "fill", id, value: "One\n\nTwo" })).not.toContain("did not keep");
    expect(await state()).toMatchObject({ text: "One\n\nTwo", paragraphs: 3 });
    expect(await act({ op: "fill", id, value: "" })).not.toContain("did not keep");
    expect(await state()).toMatchObject({ text: "" });
  },
);

test("AG Grid: a cell is edited, and the rows are sorted", async () => {
  const snapshot = await open("ag-grid.html", "Bolt");
  const editing = await act({ op: "click", id: idOf(snapshot, "512"), count: 2 });
  await act(
    { op: "fill", id: idOf(editing, "(spinbutton|textbox)"), value: "500" },
    { op: "press", key: "Enter" },
    { op: "click", id: idOf(snapshot, "Part") },
  );
  expect(await state()).toEqual([
    { part: "Bolt", stock: 500 },
    { part: "Nut", stock: 77 },
  ]);
});

test("Tabulator: a range of rows is selected with Shift", async () => {
  const snapshot = await open("tabulator.html", "Dee");
  await act(
    { op: "click", id: idOf(snapshot, "Bea") },
    { op: "click", id: idOf(snapshot, "Dee"), modifiers: ["Shift"] },
  );
  expect(await state()).toEqual(["Bea", "Cy", "Dee"]);
});

test("flatpickr: a day of another month is picked", async () => {
  const opened = await act({
    op: "click",
    id: idOf(await open("flatpickr.html", "Arrival"), "Arrival"),
  });
  await act({ op: "select", id: idOf(opened, "Month"), values: "May" });
  await act({ op: "click", id: idOf(await call("snapshot"), "May 17") });
  expect(await state()).toBe("2027-05-17");
});

test("FullCalendar: an event is dragged to another day", async () => {
  const snapshot = await open("fullcalendar.html", "Dentist");
  await act({ op: "drag", id: idOf(snapshot, "Dentist"), to: { id: idOf(snapshot, "\\b17\\b") } });
  expect(await state()).toBe("2027-03-17");
});

test("React Select: plain, remote and multiple boxes are each set in one step", async () => {
  const snapshot = await open("react-select.html", "Via");
  const select = (name: string, ...values: string[]) => ({
    op: "select",
    id: idOf(snapshot, `"${name}"`),
    values,
  });
  await act(select("From", "Porto"), select("To", "Paris"), select("Via", "Prague", "Paris Nord"));
  expect(await state()).toEqual({ From: ["Porto"], To: ["Paris"], Via: ["Prague", "Paris Nord"] });
});

test("Tom Select: an option that only a search shows is selected", async () => {
  const snapshot = await open("tom-select.html", "Room");
  await act({ op: "select", id: idOf(snapshot, "combobox"), values: "Room 250" });
  expect(await state()).toBe("r250");
});

test.each(["sortable.html", "sortable.html?pointer"])(
  "%s: items are moved down and up",
  async (page) => {
    const snapshot = await open(page, "Dates");
    const drag = (item: string, to: string) => ({
      op: "drag",
      id: idOf(snapshot, item),
      to: { id: idOf(snapshot, to) },
    });
    await act(drag("Apples", "Cheese"));
    expect(await state()).toBe("bcad");
    await act(drag("Dates", "Bread"));
    expect(await state()).toBe("dbca");
  },
);

test("Sortable: an item that is dropped on a cell of a grid takes that cell", async () => {
  const snapshot = await open("sortable-grid.html", "Cell i");
  const drag = (item: string, to: string) =>
    act({
      op: "drag",
      id: idOf(snapshot, `Cell ${item}`),
      to: { id: idOf(snapshot, `Cell ${to}`) },
    });
  expect(await drag("a", "h")).toContain("is now item 8 of 9");
  await drag("i", "c");
  await drag("d", "g");
  expect(await state()).toBe("bicefgdha");
});

test("noUiSlider: one handle is dragged, and the other moved by a key", async () => {
  const snapshot = await open("nouislider.html", "Most");
  await act(
    { op: "drag", id: idOf(snapshot, "Least"), dx: 100 },
    { op: "press", id: idOf(snapshot, "Most"), key: "ArrowLeft" },
  );
  expect(await state()).toEqual([45, 79]);
  await act({ op: "fill", id: idOf(snapshot, "Least"), value: "7" });
  expect(await state()).toEqual([7, 79]);
});

test("Chart.js: one bar is clicked, and another shows its tooltip", async () => {
  const id = idOf(await open("chart.html", "Sales"), "Sales");
  await act({ op: "click", x: 320, y: 200 });
  await act({ op: "hover", id, x: 500, y: 200 });
  expect(await state()).toEqual({ picked: "Feb", tooltip: ["Mar"] });
});

test("jsTree: a folder is opened, and a file in it selected", async () => {
  const snapshot = await open("jstree.html", "Reports");
  const opened = await act(
    { op: "click", id: idOf(snapshot, "Reports"), count: 2 },
    { op: "wait", text: "Autumn" },
  );
  await act({ op: "click", id: idOf(opened, "Autumn") });
  expect(await state()).toEqual(["Autumn"]);
});

test("Leaflet: the map is panned without coasting, zoomed, and a marker opened", async () => {
  const snapshot = await open("leaflet.html", "Depot");
  await act(
    { op: "drag", x: 450, y: 100, dx: -100, dy: 40 },
    { op: "click", id: idOf(snapshot, "Zoom in") },
  );
  expect(await state()).toEqual({ centre: [100, 40], zoom: 1, popup: false });
  expect(
    await act({ op: "click", id: idOf(snapshot, "Depot") }, { op: "wait", text: "six" }),
  ).toContain("Open until six");
});
