import type { StagehandFacadeTools } from "@stagehand-facade/core";

export interface Chat {
  answer: string;
  steps: number;
  /** How many of the screenshots among the steps were really drawn. */
  pictures: number;
}

/** The visitor's browser must wait for the agent's whole task. */
export const CHAT_TIMEOUTS = { runMs: 600_000, elementMs: 600_000, navigationMs: 120_000 };

/** Sends a message on the Next.js example's page, as a person would, and reads what it then shows. */
export function sendMessage(visitor: StagehandFacadeTools, message: string): Promise<Chat> {
  return visitor.run(`
    const turns = page.locator(".turn.assistant");
    const earlier = await turns.count();
    await page.getByRole("textbox", { name: "Task" }).fill(${JSON.stringify(message)});
    await page.getByRole("button", { name: "Send" }).click();
    const turn = turns.nth(earlier);
    await turn.or(page.locator(".error")).first().waitFor();
    await page.getByRole("button", { name: "Send" }).waitFor();
    const [error] = await page.locator(".error").allInnerTexts();
    if (error) throw new Error(error);
    return {
      answer: (await turn.locator(".text").allInnerTexts()).join("\\n"),
      steps: await turn.locator(".step").count(),
      pictures: await turn.locator("img").evaluateAll((all) => all.filter((image) => image.naturalWidth).length),
    };`);
}
