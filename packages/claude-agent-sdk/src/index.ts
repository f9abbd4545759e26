export { facadeQueryOptions } from "./facade-query-options.ts";
