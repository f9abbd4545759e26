import type { BrowserOptions, FacadeOptions } from "@stagehand-facade/core";
import { flags, variableOf } from "./flags.ts";
import type { Command, Environment } from "./read-command.ts";
import { readSecrets } from "./secrets.ts";

type Given = Omit<Command, "action">;

export type Settings = FacadeOptions & { browser: BrowserOptions };

export function browserType({ values, flagged }: Given): "local" | "cdp" | "browserbase" {
  if (flagged.includes("cdp-url") && !flagged.includes("browser")) return "cdp";
  return values.browser ?? (values["cdp-url"] ? "cdp" : "local");
}

/** Core checks the values. This only refuses flags that would otherwise be ignored in silence. */
export function settingsOf(command: Given, env: Environment): Settings {
  const { values, flagged } = command;
  for (const name of flagged) {
    const only = flags.get(name)?.only;
    if (only === "http" ? !values.http : only && only !== browserType(command)) {
      throw new Error(
        `--${name} applies only with ${only === "http" ? "--http" : `--browser ${only}`}.`,
      );
    }
  }
  return {
    browser: browserOptions(command),
    cdpUrl: values["worker-cdp-url"],
    allowedDomains: values["allowed-domains"],
    blockedDomains: values["blocked-domains"],
    allowCode: !values["no-code"],
    secrets: readSecrets(values, env),
    artifactRoot: values["artifact-root"],
    uploadRoot: values["upload-root"],
    storageState: values["storage-state"],
    trace: values.trace,
    timeouts: {
      runMs: values["run-timeout-ms"],
      captureMs: values["capture-timeout-ms"],
      elementMs: values["element-timeout-ms"],
      navigationMs: values["navigation-timeout-ms"],
    },
    maxImageBase64Bytes: values["max-screenshot-base64-bytes"],
    quietWait: values["quiet-wait"],
    keeperPage: !values["no-keeper-page"],
  };
}

function browserOptions(command: Given): BrowserOptions {
  const { values } = command;
  const type = browserType(command);
  const required = (name: "cdp-url" | "browserbase-api-key"): string => {
    if (values[name]) return values[name];
    throw new Error(`A ${type} browser needs ${variableOf(name)}, which is not set.`);
  };
  switch (type) {
    case "cdp":
      return { type, url: required("cdp-url"), headers: values["cdp-headers"] };
    case "browserbase":
      return {
        type,
        apiKey: required("browserbase-api-key"),
        projectId: values["browserbase-project-id"],
        baseUrl: values["browserbase-base-url"],
        timeoutSeconds: values["browserbase-timeout-seconds"],
      };
    case "local":
      return {
        type,
        headless: !values.headed,
        executablePath: values["executable-path"],
        args: values["browser-arg"],
        userDataDir: values["user-data-dir"],
        viewport: values.viewport,
      };
  }
}
