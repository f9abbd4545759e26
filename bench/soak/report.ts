import type { Usage } from "./usage.ts";

const MOST_GROWTH = 0.2;

export interface Half {
  title: string;
  start: Usage;
  end: Usage;
}

/** Prints a table, and gives whether nothing grew too much. */
export function report({ title, start, end }: Half, seconds: number): boolean {
  const rows = Object.entries(start).map(([name, first]) => {
    const last = end[name] ?? 0;
    const growth = last === first ? 0 : last / first - 1;
    const held = growth <= MOST_GROWTH;
    const figures = [first, last].map((value) => Number(value.toFixed(1)));
    const verdict = `${Math.round(growth * 100)}%${held ? "" : ", too much"}`;
    return { held, line: `| ${[name, ...figures, verdict].join(" | ")} |` };
  });
  const head = ["| Measure | Start | End | Growth |", "| --- | --- | --- | --- |"];
  console.log(
    [`${title}, in ${seconds} s:\n`, ...head, ...rows.map(({ line }) => line), ""].join("\n"),
  );
  return rows.every(({ held }) => held);
}
