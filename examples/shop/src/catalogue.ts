import type { Line, Session } from "./records.ts";

export interface Product {
  sku: string;
  name: string;
  category: string;
  note: string;
  pence: number;
  shape: "tin" | "bag" | "pot" | "mug";
  colour: string;
}

type Row = [string, string, string, number, Product["shape"], string];

const rows: Row[] = [
  ["Sencha Green Tea", "Tea", "Grassy and sweet. 100 g", 850, "tin", "#5f8a55"],
  ["Cast Iron Teapot", "Teaware", "Enamelled, with a strainer. 800 ml", 4200, "pot", "#37474f"],
  ["Morning Blend Coffee", "Coffee", "Cocoa and hazelnut. 250 g", 975, "bag", "#a5683a"],
  ["Stoneware Mug", "Teaware", "Glazed by the dozen. 350 ml", 1600, "mug", "#54809b"],
  ["Jasmine Green Tea", "Tea", "Scented five times over. 100 g", 1125, "tin", "#c2a23e"],
  ["Earl Grey Tea", "Tea", "Ceylon with bergamot oil. 125 g", 725, "tin", "#665a8f"],
  ["Porcelain Teapot", "Teaware", "Pours without a drip. 600 ml", 2800, "pot", "#bd6b5a"],
  ["Decaf Huila Coffee", "Coffee", "Red apple and toffee. 250 g", 1050, "bag", "#3f7569"],
];

export const products: Product[] = rows.map(([name, category, note, pence, shape, colour]) => {
  return {
    sku: name.toLowerCase().replaceAll(" ", "-"),
    name,
    category,
    note,
    pence,
    shape,
    colour,
  };
});

export const deliveries = new Map([
  ["standard", { name: "Standard", days: "3 to 5 working days", pence: 0 }],
  ["express", { name: "Express", days: "one working day", pence: 495 }],
]);

export function search(query: string): Product[] {
  const words = query.toLowerCase().split(/\s+/);
  return products.filter(({ name, category }) =>
    words.every((word) => `${name} ${category}`.toLowerCase().includes(word)),
  );
}

export function linesOf({ basket }: Session): Line[] {
  return products.flatMap(({ sku, name, pence }) => {
    const quantity = basket.get(sku);
    return quantity ? [{ sku, name, quantity, pence: pence * quantity }] : [];
  });
}

export function sum(lines: Line[], field: "pence" | "quantity"): number {
  return lines.reduce((total, line) => total + line[field], 0);
}

export function price(pence: number): string {
  return `£${(pence / 100).toFixed(2)}`;
}
