// Gives the model's calls on standard input to the TypeScript host, and prints what it would show.
import { json } from "node:stream/consumers";
import { createFacade } from "@stagehand-facade/core";

const { options, calls } = (await json(process.stdin)) as {
  options: object;
  calls: [string, unknown][];
};
const facade = createFacade(options);
try {
  const results = [];
  for (const [name, input] of calls) results.push(await facade.call(name, input));
  const [tools, instructions] = [facade.toolDefinitions(), facade.instructions()];
  console.log(JSON.stringify({ tools, instructions, results }));
} finally {
  await facade.close();
}
