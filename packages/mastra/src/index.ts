export { FacadeBrowser } from "./facade-browser.ts";
export { facadeTools, type FacadeToolSet } from "./facade-tools.ts";
export { isSessionLost } from "./is-session-lost.ts";
export { toolImages } from "./tool-images.ts";
