import { launchedDriver } from "../drivers.ts";
import { serveSite } from "../site.ts";
import { typedMembers } from "./typed-members.ts";

/** How the code gets hold of an object of each of Playwright's classes. */
const OBJECTS = {
  Page: "page",
  Locator: `page.locator("p")`,
  Frame: "page.mainFrame()",
  BrowserContext: "context",
  Keyboard: "page.keyboard",
  Mouse: "page.mouse",
  Request: "response.request()",
  Response: "response",
  Route: "route",
  ElementHandle: `await page.$("p")`,
  JSHandle: `await page.evaluateHandle("({})")`,
  FrameLocator: `page.frameLocator("iframe")`,
  APIRequestContext: "page.request",
  Clock: "page.clock",
  Browser: "browser",
};

export interface Surveyed {
  name: string;
  working: string[];
  /** With what the error suggests, by member. */
  refused: Record<string, string>;
  /** Neither refused by name nor there as the method or property that Playwright has. */
  missing: string[];
  /** Playwright's options that throw, as `method({ option })`. */
  refusedOptions: string[];
  /** The methods that do not refuse an unknown option, with what they did. */
  unchecked: string[];
  events: string[];
  refusedEvents: string[];
}

/**
 * Each method is called with an option that does not exist. That does nothing, and its error lists
 * the options that work.
 */
const SURVEY = `
  let route;
  await page.route("**/held", (given) => (route = given));
  const response = await page.reload();
  await page.evaluate(() => void fetch("/held"));
  await expect.poll(() => route).toBeDefined();
  const locator = page.locator("p");
  const samples = { x: 1, y: 1, checked: true, target: "p", locator, handler() {}, callback() {}, pageFunction: "1", arg: undefined,
    eventInit: {}, files: [], permissions: [], payload: { data: { a: "b" } }, event: "close", state: undefined, url: page.url(), urlOrRequest: page.url() };
  const sample = (object, member, name) => {
    if (name === "target" && member === "dragTo") return locator;
    if (name === "state" && member === "waitForElementState") return "visible";
    return name in samples ? samples[name] : "p";
  };
  // The sandbox takes these out before the worker checks the rest.
  const APPLIED_FIRST = ["timeout", "signal", "strict"];
  const optionsThatWork = async (object, { name, takes }) => {
    const args = takes.before.map((each) => sample(object, name, each));
    const said = await (async () => object[name](...args, { unheardOf: 1 }))().then(() => "no error", String);
    if (!said.includes('"unheardOf" is not supported')) return said;
    return /options that work are (.*)\\./.exec(said)?.[1].split(", ") ?? [];
  };
  const listens = (object, event) => {
    try { return Boolean(object.on(event, () => {})); } catch { return false; }
  };
  const survey = async (name, object, { members, events }) => {
    const found = { name, working: [], refused: {}, missing: [], refusedOptions: [], unchecked: [] };
    for (const member of members) {
      const value = object[member.name];
      if (value?._instead) found.refused[member.name] = value._instead;
      else if (typeof value !== (member.isMethod ? "function" : "object")) found.missing.push(member.name);
      else found.working.push(member.name);
      if (!member.takes || !found.working.includes(member.name)) continue;
      const working = await optionsThatWork(object, member);
      if (typeof working === "string") found.unchecked.push(member.name + ": " + working);
      else for (const option of member.takes.options)
        if (![...working, ...APPLIED_FIRST].includes(option)) found.refusedOptions.push(member.name + "({ " + option + " })");
    }
    return {
      ...found,
      events: events.filter((event) => listens(object, event)),
      refusedEvents: events.filter((event) => !listens(object, event)),
    };
  };`;

/** Tries each member, option and event that Playwright's types declare in the real sandbox. */
export async function surveySandbox(): Promise<Surveyed[]> {
  const site = await serveSite({ "/": "<p>Text</p>" });
  const driver = await launchedDriver();
  try {
    const calls = Object.entries(OBJECTS).map(
      ([name, object]) =>
        `await survey("${name}", ${object}, ${JSON.stringify(typedMembers(name))})`,
    );
    return (await driver.run(site.url, false, `${SURVEY} return [${calls.join()}];`)) as Surveyed[];
  } finally {
    await driver.close();
    site.close();
  }
}
