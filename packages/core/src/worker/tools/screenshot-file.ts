import { limits } from "../../contract/limits.ts";
import type { ScreenshotOptions } from "../../contract/tool-inputs.ts";
import type { CallContext } from "../browser/call-context.ts";
import { inputError } from "../kernel/errors.ts";
import { bitmapOf, redraw } from "../screenshot/redraw.ts";
import { secretTexts } from "../screenshot/secret-texts.ts";
import type { Encoding } from "../screenshot/shoot.ts";
import { fetchDownload, unreadable } from "../snapshot/documents/download-file.ts";
import { runReader } from "../snapshot/documents/file-reader.ts";
import { quoted } from "../snapshot/escape.ts";
import { admit } from "../snapshot/page-text.ts";
import type { Result } from "./present.ts";
import { withinBudget } from "./screenshot-budget.ts";

const DRAW_MS = 45_000;

/** A page of a downloaded PDF, or a downloaded picture. */
export async function screenshotFile(
  call: CallContext,
  path: string,
  options: ScreenshotOptions,
  encoding: Encoding,
): Promise<Result> {
  const { progress, browser } = call;
  const page = Number(/^p?([1-9]\d*)$/.exec(options.id ?? "p1")?.[1]);
  if (!page)
    throw inputError("invalid_input", "With file, id must be one of its pages, such as p1.");
  const { base64, file } = await fetchDownload(progress, call, path);
  const request = { ...file, page, side: limits.imageSidePx, area: limits.imageAreaPx };
  const drawn = await runReader(progress, call, { method: "draw", request, base64, ms: DRAW_MS });
  if ("problem" in drawn) throw unreadable(path, drawn.problem);

  const { texts, pageCount } = drawn.value;
  const secret = secretTexts(
    texts.map(({ text }) => text),
    browser.secrets,
  );
  const covers = secret.flatMap((index) => texts[index]?.box ?? []);
  const bitmap = await progress.race(bitmapOf(drawn.value.data));
  const whole = { x: 0, y: 0, width: bitmap.width, height: bitmap.height };
  const data = await progress
    .race(redraw(bitmap, whole, encoding, covers))
    .finally(() => bitmap.close());
  const picture = { data, mimeType: `image/${encoding.type}` };
  if (call.resultFor !== "model") return { value: picture };
  const { images } = await withinBudget(call, [picture], options);
  const text = `Picture of ${quoted(admit(browser, path))}${pageCount > 1 ? `, page ${page} of ${pageCount}` : ""}.`;
  return { value: undefined, show: () => text, images };
}
