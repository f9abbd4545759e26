import * as core from "@stagehand-facade/core";
import { facadeTools } from "@stagehand-facade/eve";
import { defineDynamic } from "eve/tools";

/** The test's facade, which is in another process. */
const facade: core.FacadeCaller = {
  toolDefinitions: core.facadeTools,
  instructions: core.facadeInstructions,
  async call(name, input, { signal } = {}) {
    const request = { method: "POST", body: JSON.stringify({ name, input }), signal };
    const response = await fetch(`${process.env["RELAY_URL"]}/call`, request);
    return (await response.json()) as core.CallResult;
  },
};

export default defineDynamic(() => facadeTools(facade));
