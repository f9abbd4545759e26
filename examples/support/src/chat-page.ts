import type { Facade } from "@stagehand-facade/core";

/** What the agent's last turn shows. */
export interface Turn {
  answer: string;
  /** The step that it asks approval for, if any. */
  question: string | undefined;
  steps: number;
  /** How many of the screenshots among the steps were really drawn. */
  pictures: number;
}

/** The visitor's browser must wait for the agent's whole task. */
export const CHAT_TIMEOUTS = { runMs: 600_000, elementMs: 600_000, navigationMs: 120_000 };

/** Presses a button that makes a request, and reads the turn once the reply has ended. */
export function press(
  visitor: Facade,
  name: "Send" | "Approve" | "Deny",
  where: "chat" | "view" = "chat",
): Promise<Turn> {
  const code = `
    const asked = page.waitForRequest("**/api/chat");
    const scope = args.where === "view" ? page.frameLocator("iframe") : page;
    await scope.getByRole("button", { name: args.name, exact: true }).click();
    await asked;
    await page.locator("[role=log][aria-busy=false]").waitFor();
    const [error] = await page.locator(".error").allInnerTexts();
    if (error) throw new Error(error);
    const turn = page.locator(".turn.assistant").last();
    return {
      answer: (await turn.locator(".text").allInnerTexts()).join("\\n"),
      question: (await turn.locator(".approval b").allInnerTexts())[0],
      steps: await turn.locator(".step").count(),
      pictures: await turn.locator("img").evaluateAll((all) => all.filter((image) => image.naturalWidth).length),
    };`;
  return visitor.run(code, { args: { name, where } });
}

/** Opens the Next.js example's page as one of its users. */
export async function signIn(visitor: Facade, url: string, user: string): Promise<void> {
  const code = `
    await context.clearCookies();
    await page.goto(args.url);
    await page.getByRole("button", { name: "Sign in as " + args.user }).click();
    await page.getByText("Signed in as " + args.user).waitFor();`;
  await visitor.run(code, { args: { url, user } });
}

/** Sends a message on that page, as a person would. */
export async function sendMessage(visitor: Facade, message: string, file?: File): Promise<Turn> {
  const code = `
    const box = page.getByRole("textbox", { name: "Task" });
    await box.fill(args.message);
    if (args.file) {
      await page.locator("input[type=file]").setInputFiles(args.file);
      await expect(box).toHaveValue(/Attached: /, { timeout: 60_000 });
    }`;
  await visitor.run(code, { args: { message, file: file && (await visitor.addFile(file)).name } });
  return press(visitor, "Send");
}
