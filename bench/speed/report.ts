import { AGENT_BROWSER, PLAYWRIGHT, PLAYWRIGHT_CLI, PLAYWRIGHT_MCP } from "./drivers.ts";
import { OURS, ratioOf, type Figure, type Row } from "./measure.ts";

const COLUMNS = [OURS, PLAYWRIGHT, PLAYWRIGHT_MCP, PLAYWRIGHT_CLI, AGENT_BROWSER];

function number(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 20 ? 1 : 0 });
}

function cell(figure: Figure | undefined): string {
  if (!figure) return "";
  const { median, low, high } = figure;
  return low === high ? number(median) : `${number(median)} (${number(low)}–${number(high)})`;
}

function decimals(ratio: number): string {
  return ratio.toFixed(ratio < 0.1 ? 3 : 2);
}

export const TABLE_HEAD = `| Work | ${COLUMNS.join(" | ")} | Ratio | Against |\n| --- |${" --: |".repeat(COLUMNS.length + 1)} --- |`;

export function tableRow(row: Row): string {
  const { work, unit, figures, target } = row;
  const peer = COLUMNS.includes(target.peer)
    ? target.peer
    : `${target.peer.toLowerCase()}, ${cell(figures[target.peer])}`;
  return `| ${[`${work}, ${unit}`, ...COLUMNS.map((name) => cell(figures[name])), decimals(ratioOf(row)), peer].join(" | ")} |`;
}

/** One bar for each row: our figure as a share of its peer's. */
export function chart(rows: Row[]): string {
  const [left, unit, top, step] = [250, 240, 52, 34];
  const width = left + unit * Math.max(2, ...rows.map(ratioOf)) + 50;
  const bottom = top + rows.length * step;
  const bars = rows.map((row, index) => {
    const [y, ratio] = [top + index * step, ratioOf(row)];
    return [
      `<text x="${left - 12}" y="${y + 11}" text-anchor="end">${row.work}</text>`,
      `<text x="${left - 12}" y="${y + 24}" text-anchor="end" font-size="10" fill="#667085">against ${row.target.peer.replace(/^An? /, (word) => word.toLowerCase())}</text>`,
      `<rect x="${left}" y="${y + 2}" width="${(ratio * unit).toFixed(1)}" height="20" rx="2" fill="#2f6fde"/>`,
      `<text x="${(left + ratio * unit + 8).toFixed(1)}" y="${y + 17}" font-weight="600">${decimals(ratio)}</text>`,
    ].join("\n");
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${bottom + 26}" font-family="system-ui, sans-serif" font-size="13" fill="#101828">
<rect width="100%" height="100%" fill="#fff"/>
<text x="16" y="26" font-size="15" font-weight="600">Our figure as a share of the peer's. Shorter is better.</text>
<path d="M${left + unit} ${top - 6}V${bottom}" stroke="#98a2b3" stroke-dasharray="3 3"/>
<text x="${left + unit}" y="${bottom + 15}" text-anchor="middle" font-size="11" fill="#667085">the same as the peer</text>
${bars.join("\n")}
</svg>
`;
}
