import { expect, test } from "vitest";
import { useActions } from "./start.ts";

const start = useActions();

test("a point is in the pixels of the screenshot, however that was scaled", async () => {
  const { tools, text, act, read } = await start(
    `<script>onclick = ({ x, y }) => (at = [x, y])</script>`,
  );
  await tools.run("await page.setViewportSize({ width: 2500, height: 500 })");
  expect(await text("screenshot")).toContain("1568×314");
  await act({ op: "click", x: 784, y: 157 });
  expect(await read("at")).toEqual([1_250, 250]);
});

test("a drag works inside a frame of another site", async () => {
  const { act, text } = await start({
    "/": `<iframe src="{{other}}/board" style="margin:60px;height:300px"></iframe>`,
    "/board": `<p role=button draggable=true ondragstart="event.dataTransfer.setData('text', 'Moved')">Card</p>
      <p role=button style="margin-top:150px" ondragover="return false" ondrop="this.append(event.dataTransfer.getData('text')); return false">Done</p>`,
  });
  await act({ op: "wait", text: "Done" });
  const [card, done] = (await text("snapshot")).match(/\d+-\d+(?=\] button)/g)!;
  expect(
    await act({ op: "drag", id: card, to: { id: done } }, { op: "wait", text: "Moved" }),
  ).toMatch(/^Completed/);
});

test("a drag to a covered target is refused before anything is picked up", async () => {
  const { id, act, read } = await start(
    `<button onpointerdown="pressed = true">Card</button><p style="position:relative"><button>Done</button><span style="position:absolute;inset:0">Veil</span></p>`,
    { timeouts: { elementMs: 1_000 } },
  );
  expect(await act({ op: "drag", id: id("Card"), to: { id: id("Done") } })).toContain(
    "is covered by",
  );
  expect(await read("window.pressed === true")).toBe(false);
});

test("wait does not take the text that was just typed for its result", async () => {
  const { id, act } = await start(`<input aria-label=City>`);
  const text = await act(
    { op: "fill", id: id("City"), value: "Oslo" },
    { op: "wait", text: "Oslo", ms: 50 },
  );
  expect(text).toContain('does not show "Oslo"');
});
