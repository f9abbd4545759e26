import { KIND, SEEN, record } from "./helpers.js";

const file = (name) =>
  `{ name: "${name}", mimeType: "text/plain", buffer: Buffer.from("${name} ✓") }`;
const sizes = `<option value="s">Small</option><option value="m"> Medium  size </option><optgroup label="Big"><option value="l" label="Large">L</option></optgroup>`;

export default [
  {
    name: "fill every input type",
    pages: {
      "/":
        [
          "text",
          "email",
          "password",
          "search",
          "tel",
          "url",
          "number",
          "date",
          "time",
          "datetime-local",
          "month",
          "week",
          "color",
          "range",
          "made-up",
        ]
          .map((type) => `<input type="${type}">`)
          .join("") + record("input change", "e.type[0] + e.target.type"),
    },
    code: `
      const values = ["a\\nb", " x@y.z ", "p w", "q", "+1", "http://a/", " 1e3 ", " 2031-02-03 ", "13:15", "2031-02-03T04:05", "2031-02", "2031-W07", "#AABBCC", "42", "any"];
      const inputs = await page.locator("input").all();
      for (const [index, input] of inputs.entries()) await input.fill(values[index]);
      return [await Promise.all(inputs.map((input) => input.inputValue())), await page.evaluate(() => seen)];`,
  },
  {
    name: "clear dates, numbers and editors",
    pages: {
      "/": `<input type="date" value="2030-01-01"><input type="number" value="4"><textarea>old</textarea><div contenteditable>old <b>text</b></div>`,
    },
    code: `
      for (const field of await page.locator("body > *").all()) await field.clear();
      return await page.$$eval("body > *", (all) => all.map((e) => e.value ?? e.textContent));`,
  },
  {
    name: "the events of fill",
    pages: {
      "/": `<input value="old"><button>Next</button>${record("focus keydown beforeinput input change blur", "[e.type, e.inputType, e.data, e.isTrusted].join()")}`,
    },
    code: `
      await page.fill("input", "new");
      await page.fill("input", "new");
      await page.fill("input", "");
      await page.locator("input").blur();
      ${SEEN}`,
  },
  {
    name: "fill and type respect maxlength and masks",
    pages: {
      "/": `<input id="short" maxlength="3"><input id="mask" oninput="this.value = this.value.replace(/\\D/g, '').replace(/(..)(?=.)/g, '$1-')"><input id="digits" onkeydown="return /\\d/.test(event.key)">`,
    },
    code: `
      await page.fill("#short", "abcdef");
      await page.locator("#mask").pressSequentially("12a345");
      await page.type("#digits", "a1b2");
      return await page.$$eval("input", (all) => all.map((e) => e.value));`,
  },
  {
    name: "actions through a label",
    pages: {
      "/": `<label for="n">Name</label><input id="n"><label>Agree <input type="checkbox"></label><label for="s">Size</label><select id="s">${sizes}</select><label for="f">Photo</label><input id="f" type="file" hidden>`,
    },
    code: `
      const label = (text) => page.locator("label", { hasText: text });
      await label("Name").fill("Ada");
      await label("Agree").check();
      await label("Size").selectOption("l");
      await label("Photo").setInputFiles(${file("a.txt")});
      return [await label("Name").inputValue(), await label("Agree").isChecked(), await label("Size").inputValue(), await page.inputValue("#f")];`,
  },
  {
    name: "where the caret starts",
    pages: {
      "/": `<input id="a" value="end"><input id="b" value="end"><textarea>end</textarea><div contenteditable>end</div>`,
    },
    code: `
      await page.locator("#a").pressSequentially("1");
      await page.locator("#a").pressSequentially("2");
      await page.click("#b");
      await page.keyboard.type("3");
      await page.focus("textarea");
      await page.keyboard.type("4\\n5");
      await page.locator("div").press("6");
      return await page.$$eval("body > *", (all) => all.map((e) => e.value ?? e.textContent));`,
  },
  {
    name: "editing keys",
    pages: { "/": `<textarea></textarea>` },
    code: `
      const out = [];
      await page.fill("textarea", "one two three");
      for (const keys of [["Control+Backspace"], ["Home", "Delete"], ["Shift+ArrowRight", "Shift+ArrowRight", "X"], ["End", "Shift+Enter", "Space", "Shift+KeyA", "Shift+a", "Shift+Digit1", "+", "Shift++"], ["Control+z"]]) {
        for (const key of keys) await page.keyboard.press(key);
        out.push(await page.inputValue("textarea"));
      }
      return out;`,
  },
  {
    name: "copy, cut and paste",
    pages: { "/": `<input id="a" value="cargo"><input id="b">` },
    code: `
      await page.locator("#a").selectText();
      await page.keyboard.press("ControlOrMeta+x");
      await page.locator("#b").press("ControlOrMeta+v");
      await page.locator("#b").press("Control+V");
      return [await page.inputValue("#a"), await page.inputValue("#b")];`,
  },
  {
    name: "what key events carry",
    pages: {
      "/": `<textarea></textarea>${record("keydown keypress keyup", "[e.type, e.key, e.code, e.keyCode, e.location, +e.shiftKey, +e.ctrlKey, +e.repeat].join(' ')")}`,
    },
    code: `
      await page.focus("textarea");
      for (const key of ["A", "$", "Enter", "Escape", "F2", "Numpad5", "Shift+Numpad1", "NumpadEnter", "NumpadAdd", "ShiftRight", "Control+Shift+k", "Backquote", " ", "Alt+1", "Meta"])
        await page.keyboard.press(key);
      await page.keyboard.down("x");
      await page.keyboard.down("x");
      await page.keyboard.up("x");
      await page.keyboard.type("é\\t");
      ${SEEN}`,
  },
  {
    name: "insertText sends no keys",
    pages: { "/": `<input>${record("keydown input", "e.type + e.data")}` },
    code: `await page.focus("input"); await page.keyboard.insertText("שלום 👩‍👩‍👧"); ${SEEN}`,
  },
  {
    name: "typing follows a moving focus",
    pages: {
      "/": `<div oninput="event.target.nextElementSibling?.focus()"><input maxlength="1"><input maxlength="1"><input maxlength="1"></div>`,
    },
    code: `
      await page.locator("input").first().pressSequentially("482", { delay: 5 });
      return await page.$$eval("input", (all) => all.map((e) => e.value));`,
  },
  {
    name: "keys work native controls",
    pages: {
      "/": `<input type="checkbox"><select>${sizes}</select><input type="radio" name="r" id="r1" checked><input type="radio" name="r" id="r2"><input type="number" value="4"><input type="range"><details><summary>More</summary>Text</details><input type="date">`,
    },
    code: `
      await page.press("[type=checkbox]", "Space");
      await page.press("select", "ArrowDown");
      await page.press("#r1", "ArrowRight");
      await page.press("[type=number]", "ArrowUp");
      await page.press("[type=range]", "End");
      await page.press("summary", "Enter");
      await page.locator("[type=date]").pressSequentially("02032031");
      return [await page.isChecked("[type=checkbox]"), await page.inputValue("select"), await page.isChecked("#r2"), await page.inputValue("[type=number]"), await page.inputValue("[type=range]"), await page.getAttribute("details", "open"), await page.inputValue("[type=date]")];`,
  },
  {
    name: "rich text editing",
    pages: { "/": `<div id="ed" contenteditable><p>Old</p></div>` },
    code: `
      const editor = page.locator("#ed");
      await page.locator("#ed p").fill("Inner");
      const inner = await editor.innerHTML();
      await editor.fill("one\\ntwo");
      await editor.press("Control+b");
      await editor.pressSequentially("!");
      await editor.press("Enter");
      return [inner, await editor.innerHTML(), await editor.isEditable()];`,
  },
  {
    name: "selectOption in all its forms",
    pages: { "/": `<select>${sizes}</select>${record("input change")}` },
    code: `
      const select = page.locator("select");
      return [
        await select.selectOption("Large"), await select.selectOption({ label: "Medium size" }),
        await select.selectOption({ value: "s", index: 0 }), await select.selectOption(await page.$("[value=l]")),
        await select.selectOption(["m", "s"]), await select.selectOption([]), await select.selectOption(null),
        await select.inputValue(), (await page.evaluate(() => seen)).length,
      ];`,
  },
  {
    name: "selectOption waits for its option",
    pages: {
      "/": `<select id="a" onchange="setTimeout(() => { b.disabled = false; setTimeout(() => b.add(new Option('Oslo')), 60); }, 60)"><option>-<option>Norway</select><select id="b" disabled></select>`,
    },
    code: `await page.selectOption("#a", "Norway"); return await page.selectOption("#b", "Oslo");`,
  },
  {
    name: "check custom controls",
    pages: {
      "/": `<div role="switch" aria-checked="false" onclick="this.ariaChecked = this.ariaChecked !== 'true'">Dark</div><input id="mixed" type="checkbox"><label><input id="styled" type="checkbox" style="position:absolute;opacity:0;z-index:-1"><span>Styled box</span></label><script>mixed.indeterminate = true</script>`,
    },
    code: `
      await page.getByRole("switch").setChecked(true);
      await page.check("#mixed");
      await page.getByLabel("Styled box").check({ force: true });
      return [await page.getByRole("switch").isChecked(), await page.isChecked("#mixed"), await page.isChecked("#styled")];`,
  },
  {
    name: "check a box that is rendered anew",
    pages: {
      "/": `<div id="host" onchange="this.innerHTML = '<input type=checkbox checked>'"><input type="checkbox"></div>`,
    },
    code: `await page.getByRole("checkbox").check({ timeout: 2000 }); return await page.getByRole("checkbox").isChecked();`,
  },
  {
    name: "check a box that navigates",
    pages: {
      "/": `<form action="/list"><input type="checkbox" name="sale" onchange="this.form.submit()"></form>`,
      "/list": `<input type="checkbox" checked>`,
    },
    code: `await page.getByRole("checkbox").check({ timeout: 2000 }); await page.waitForURL("**/list*"); return page.url();`,
  },
  {
    name: "several files, then none",
    pages: { "/": `<input type="file" multiple hidden>${record("input change")}` },
    code: `
      const input = page.locator("input");
      const read = () => input.evaluate((e) => Promise.all([...e.files].map(async (f) => [f.name, f.type, f.size, await f.text()])));
      await input.setInputFiles([${file("a.txt")}, { name: "b.bin", mimeType: "application/octet-stream", buffer: Buffer.from([104, 105]) }, { name: "c.png", mimeType: "", buffer: Buffer.alloc(0) }]);
      const some = await read();
      await input.setInputFiles([]);
      return [some, await read(), await page.evaluate(() => seen)];`,
  },
  {
    name: "a file chooser of an input outside the document",
    pages: {
      "/": `<button onclick="const i = document.createElement('input'); i.type = 'file'; i.multiple = true; i.onchange = () => (this.textContent = i.files[0].name); i.click()">Attach</button>`,
    },
    code: `
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("button")]);
      await chooser.setFiles(${file("a.txt")});
      return [chooser.isMultiple(), chooser.page() === page, await chooser.element().getAttribute("type"), await page.textContent("button")];`,
  },
  {
    name: "post a form with a file",
    pages: {
      "/": `<form method="post" action="/echo" enctype="multipart/form-data"><input name="who" required><input type="file" name="doc"><button>Send</button></form>`,
      "/echo": { echo: true },
    },
    code: `
      await page.click("button");
      const refused = [page.url(), await page.$eval("[name=who]", (e) => e === document.activeElement)];
      await page.fill("[name=who]", "Ada");
      await page.setInputFiles("[name=doc]", ${file("a.txt")});
      await page.click("button");
      const { method, body } = JSON.parse(await page.textContent("pre"));
      return [refused, method, body.includes('filename="a.txt"'), body.includes("a.txt ✓")];`,
  },
  {
    name: "focus, blur and the tab order",
    pages: {
      "/": `<input id="a"><input id="b" disabled><a id="c" href="#">c</a><div id="d" tabindex="0">d</div>`,
    },
    code: `
      const at = () => page.evaluate(() => document.activeElement.id + document.hasFocus());
      const out = [];
      await page.locator("#a").focus();
      for (const key of ["Tab", "Tab", "Shift+Tab"]) { await page.keyboard.press(key); out.push(await at()); }
      await page.locator(":focus").blur();
      return [...out, await at()];`,
  },
  {
    name: "Buffer as snippets use it",
    pages: { "/": `<p>Home</p>` },
    code: `
      const bytes = Buffer.concat([Buffer.from("héllo"), Buffer.from("ff00", "hex"), Buffer.from("aGk=", "base64")]);
      return [bytes.length, bytes.toString("base64url"), bytes.subarray(0, 3).toString(), bytes.readUInt16BE(6), Buffer.isBuffer(bytes), Buffer.byteLength("✓"), Buffer.from("a"), bytes.includes("hi"), bytes instanceof Uint8Array];`,
  },
  {
    name: "check a control that shows its state in a later task",
    pages: {
      "/": `<div role="checkbox" aria-checked="false" onclick="setTimeout(() => (this.ariaChecked = true))">Agree</div>`,
    },
    code: `await page.check("div"); return await page.isChecked("div");`,
  },
  {
    name: "a file without a type, and arguments that are missing",
    pages: {
      "/": `<input type="file"><input id="folder" type="file" webkitdirectory><select><option>a</select>`,
    },
    code: `
      const csv = { name: "a.csv", buffer: Buffer.from("a") };
      await page.setInputFiles("input", csv);
      const refused = [page.setInputFiles("#folder", csv), page.selectOption("select"), page.evaluate((x) => x, page.locator("select"))];
      const names = await Promise.all(refused.map((action) => action.catch(${KIND})));
      return [names, await page.$eval("input", (e) => e.files[0].type), await page.locator("select", null).count()];`,
  },
];
