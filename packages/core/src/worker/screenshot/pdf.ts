import type { Params } from "../../protocol/commands/index.ts";
import type { Tab } from "../browser/model.ts";
import { Watchdog } from "../features/recovery/watchdog.ts";
import type { Progress } from "../kernel/progress.ts";
import { withCamera } from "./shoot.ts";

type PdfOptions = Params<"page.pdf">["options"];

/** Width and height in inches. */
const PAPERS = new Map<string, [number, number]>([
  ["letter", [8.5, 11]],
  ["legal", [8.5, 14]],
  ["tabloid", [11, 17]],
  ["ledger", [17, 11]],
  ["a0", [33.1, 46.8]],
  ["a1", [23.4, 33.1]],
  ["a2", [16.54, 23.4]],
  ["a3", [11.7, 16.54]],
  ["a4", [8.27, 11.7]],
  ["a5", [5.83, 8.27]],
  ["a6", [4.13, 5.83]],
]);
const PER_INCH: Record<string, number> = { px: 96, in: 1, cm: 2.54, mm: 25.4 };

function inches(length: string | number | undefined): number | undefined {
  if (length === undefined) return undefined;
  const [, digits, unit = "px"] =
    /^\s*([\d.]+)\s*(px|in|cm|mm)?\s*$/.exec(String(length).toLowerCase()) ?? [];
  const value = Number(digits) / (PER_INCH[unit] ?? 1);
  if (Number.isNaN(value)) throw new Error(`Failed to parse parameter value: ${length}`);
  return value;
}

/** Gives the PDF in base64. */
export function printPdf(progress: Progress, tab: Tab, options: PdfOptions): Promise<string> {
  const {
    format,
    width,
    height,
    margin,
    outline = false,
    tagged = false,
    path: _,
    ...rest
  } = options;
  const paper = format
    ? PAPERS.get(format.toLowerCase())
    : [inches(width) || 8.5, inches(height) || 11];
  if (!paper) throw new Error(`Unknown paper format: ${format}`);
  const params = {
    ...rest,
    paperWidth: paper[0],
    paperHeight: paper[1],
    marginTop: inches(margin?.top) ?? 0,
    marginRight: inches(margin?.right) ?? 0,
    marginBottom: inches(margin?.bottom) ?? 0,
    marginLeft: inches(margin?.left) ?? 0,
    generateDocumentOutline: outline,
    generateTaggedPDF: tagged,
  };
  return withCamera(progress, tab, { caret: "initial" }, undefined, async () => {
    const print = (): Promise<{ data: string }> =>
      progress.race(tab.session.send("Page.printToPDF", params));
    return (await tab.browser.feature(Watchdog).excuse(tab.session, print)).data;
  });
}
