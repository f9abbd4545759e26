export { facadeTools, type FacadeToolSet } from "./facade-tools.ts";
