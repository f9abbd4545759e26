import { startShop } from "./start-shop.ts";

const shop = await startShop();
console.log(shop.url);
