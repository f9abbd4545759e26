export { facadeToolset, type FacadeToolset, type FacadeToolsetOptions } from "./facade-toolset.ts";
