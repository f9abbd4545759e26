import type { FacadeDriver } from "../facade-driver.ts";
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
  /** Neither there nor refused by name. */
  missing: string[];
  events: string[];
  refusedEvents: string[];
}

const SURVEY = `
  let route;
  await page.route("**/", (given) => (route = given).continue());
  const response = await page.reload();
  const listens = (object, event) => {
    try { return Boolean(object.on(event, () => {})); } catch { return false; }
  };
  const survey = (name, object, { members, events }) => {
    const instead = (member) => object[member]?._instead;
    return {
      name,
      working: members.filter((member) => member in object && !instead(member)),
      refused: Object.fromEntries(members.filter(instead).map((member) => [member, instead(member)])),
      missing: members.filter((member) => !(member in object)),
      events: events.filter((event) => listens(object, event)),
      refusedEvents: events.filter((event) => !listens(object, event)),
    };
  };`;

/** Looks in the real sandbox for each member that Playwright's types declare. */
export async function surveySandbox(driver: FacadeDriver): Promise<Surveyed[]> {
  const site = await serveSite({ "/": "<p>Text</p>" });
  try {
    await driver.open(site.url, false);
    const calls = Object.entries(OBJECTS).map(
      ([name, object]) => `survey("${name}", ${object}, ${JSON.stringify(typedMembers(name))})`,
    );
    return (await driver.tools.run(`${SURVEY} return [${calls.join()}];`)) as Surveyed[];
  } finally {
    site.close();
  }
}
