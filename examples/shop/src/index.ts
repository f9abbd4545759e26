export { account, card, type Order } from "./records.ts";
export { startShop, type Shop } from "./start-shop.ts";
