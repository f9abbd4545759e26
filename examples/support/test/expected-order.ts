export const expectedOrder = {
  address: { name: "Demo Shopper", postcode: "EX1 1AA" },
  delivery: "express",
  lines: [
    { name: "Sencha Green Tea", quantity: 2 },
    { name: "Cast Iron Teapot", quantity: 1 },
  ],
  totalPence: 6395,
};
