import type { Plugin } from "rolldown";

const WIDEST_SPACE = /(?<=const SPACE_IN_FLOW_MAX_FACTOR = )[\d.]+/;

/**
 * Makes PDF.js give each word its own place. It joins what is less than 0.6 em apart, which hides the
 * border between a number that is set to the right and the text in the next cell, and has no option for that.
 */
export function pdfWords(): Plugin {
  return {
    name: "pdf-words",
    transform: {
      filter: { id: /pdf\.worker\.mjs$/ },
      handler(code) {
        if (!WIDEST_SPACE.test(code))
          throw new Error("PDF.js no longer has SPACE_IN_FLOW_MAX_FACTOR.");
        return code.replace(WIDEST_SPACE, "0");
      },
    },
  };
}
