export { InjectedScript } from "embedded:playwright-injected";
