/** The Playwright code that every contender runs, and what it must leave behind. */

export interface Script {
  path: string;
  code: string;
  /** An expression for the page, which is true once the code has done its work. */
  done: string;
  /** Whether it follows its page's load with no pause. */
  atOnce?: boolean;
}

export function formScript(fields: number): Script {
  return {
    path: `/form-${fields}`,
    code: `
      for (let n = 1; n <= ${fields}; n++) await page.getByLabel("Field " + n + ".").fill("value " + n);
      for (let n = 1; n <= ${fields / 2}; n++) await page.getByRole("button", { name: "Step " + n + "." }).click();
      return "right";`,
    done: `clicks.value == ${fields / 2} && [...document.querySelectorAll("input")].every((input, n) => input.value == "value " + (n + 1))`,
  };
}

export function cellsScript(count: number): Script {
  return {
    path: `/cells-${count}`,
    code: `
      let sum = 0;
      for (let n = 0; n < ${count}; n++) sum += Number(await page.locator("td").nth(n).textContent());
      return sum === ${(count * (count + 1)) / 2} ? "right" : "wrong";`,
    done: `document.querySelectorAll("td").length == ${count}`,
  };
}
