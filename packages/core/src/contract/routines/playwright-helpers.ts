/** The functions that an exported script may need, by name. Each is written out only if it is used. */
export const HELPERS: Record<string, string> = {
  secret: `function secret(name) {
  if (!process.env[name]) throw new Error(\`Set the variable \${name}.\`);
  return process.env[name];
}`,

  inRow: `/** The control in the smallest box that also has these texts. */
function inRow(scope, control, texts) {
  const [first, ...others] = texts.map((text) =>
    scope
      .locator(\`text=\${JSON.stringify(text)}\`)
      .or(scope.getByText(pattern([text], "^", "\\\\W*(?:\\\\W[\\\\d.,]+\\\\W*)?$")))
      .or(scope.getByLabel(text, { exact: true }))
      .or(scope.getByAltText(text, { exact: true })),
  );
  const around = others.reduce((box, has) => box.filter({ has }), first.locator("xpath=ancestor-or-self::*"));
  if (!control) return around.filter({ visible: true }).last();
  const row = around.filter({ has: control }).or(around.and(control)).last();
  return row.locator("xpath=descendant-or-self::*").and(control);
}`,

  label: `/** A label, whatever it counts. */
function label(text) {
  return pattern([text], "^\\\\W*(?:\\\\d+ )?", "[\\\\W\\\\d]*$");
}`,

  shows: `/** Waits until a frame of the current tab shows one of the lines. */
function shows(current, lines) {
  const text = pattern(lines);
  return until(\`one of \${JSON.stringify(lines)}\`, async () => {
    const shown = (frame) => frame.getByText(text).filter({ visible: true }).count().catch(() => 0);
    return (await Promise.all(current().frames().map(shown))).some(Boolean);
  });
}`,

  isAt: `function isAt(page, address) {
  return pattern([address], "^", "(?:[?#]|$)").test(decodeURI(page.url()));
}`,

  pattern: `/** Matches any of the texts. In them, # stands for a number or a date. */
function pattern(texts, start = "", end = "") {
  const source = (text) =>
    text
      .replace(/[\\\\^$.*+?()[\\]{}|/]/g, "\\\\$&")
      .replace(/\\s+/g, "\\\\s*")
      .replace(/#/g, "[#\\\\w.,:-]*");
  return new RegExp(\`\${start}(?:\${texts.map(source).join("|")})\${end}\`, "i");
}`,

  until: `async function until(what, holds) {
  for (const end = Date.now() + 30_000; Date.now() < end; ) {
    const result = await holds();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(\`Expected \${what}.\`);
}`,

  choose: `/** In a <select>, or in a list that the page draws itself. */
async function choose(scope, field, labels) {
  if (await field.evaluate(({ localName }) => localName === "select")) return field.selectOption(labels);
  for (const name of labels) {
    const option = scope.getByRole("option", { name, exact: true });
    if (!(await option.isVisible())) await field.click();
    await option.click();
  }
}`,

  upload: `/** To a file input, or through the button that opens one. */
async function upload(control, files) {
  if (await control.evaluate(({ type }) => type === "file")) return control.setInputFiles(files);
  const [chooser] = await Promise.all([control.page().waitForEvent("filechooser"), control.click()]);
  await chooser.setFiles(files);
}`,

  drag: `/** Each place is a locator with an optional point in it, or a distance from the last. */
async function drag(page, places, holdMs = 0) {
  let at;
  for (const { on, x, y } of places) {
    if (!at) await on.scrollIntoViewIfNeeded();
    const box = on ? await on.boundingBox() : at;
    const isFirst = !at;
    at = { x: box.x + (x ?? box.width / 2), y: box.y + (y ?? box.height / 2) };
    await page.mouse.move(at.x, at.y, { steps: isFirst ? 1 : 10 });
    if (isFirst) await page.mouse.down().then(() => page.waitForTimeout(holdMs));
  }
  await page.mouse.up();
}`,

  withValues: `/** Writes each «name» into the function's own text, since parts of that may run in the page. */
function withValues(code, values) {
  const escape = (unit) => \`\\\\u\${unit.charCodeAt(0).toString(16).padStart(4, "0")}\`;
  const source = String(code).replace(/«([^«»]+)»/g, (mark, name) =>
    Object.hasOwn(values, name) ? values[name].replace(/[^A-Za-z\\d]/g, escape) : mark,
  );
  return new Function(\`return \${source}\`)();
}`,

  person: `async function person(request) {
  console.log(\`\${request} Then press Enter.\`);
  await new Promise((resolve) => process.stdin.once("data", resolve));
  process.stdin.pause();
}`,
};
