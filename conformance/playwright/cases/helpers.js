/** Gives the code `fails(action)`: the error's name and the first line of its message, or "worked". */
export const FAILS = `
      const fails = async (action) => {
        try { await action(); return "worked"; }
        catch (error) { return error.name + ": " + error.message.split("\\n")[0]; }
      };`;

/** A script that collects these events in `window.seen`, each as the value of `describe`. */
export function record(types, describe = "e.type") {
  return `<script>
    window.seen = [];
    for (const type of ${JSON.stringify(types.split(" "))})
      addEventListener(type, (e) => seen.push(${describe}), true);
  </script>`;
}

export const SEEN = `return await page.evaluate(() => seen);`;

/** The message of a bug, which must not pass for a refusal or a failed assertion. */
export const CRASH = "/is not (a function|defined|iterable)|Cannot (read|set|destructure)/";

/** For `.catch()`, where Playwright's wording is not ours: the error's name, or a crash's message. */
export const KIND = `(error) => (${CRASH}.test(error.message) ? error.message : error.name)`;
