export { createInbox as install } from "./inbox.ts";
