import type { BrowserOptions, FacadeOptions } from "@stagehand-facade/core";
import { approval, type Approve } from "./approval.ts";
import { appliesTo, browserType, flags, variableOf, type Flag, type FlagName } from "./flags.ts";
import type { Environment, Given } from "./read-flags.ts";
import { readSecrets } from "./secrets.ts";

export type Settings = Omit<FacadeOptions, "browser"> & { browser: BrowserOptions };

/** Flags that mean nothing without another. */
const NEEDS: Partial<Record<string, FlagName>> = {
  "proxy-bypass": "proxy-server",
  "proxy-username": "proxy-server",
  "browserbase-no-persist": "browserbase-context-id",
};

function refuseIdleFlags(command: Given): void {
  const { values, flagged } = command;
  for (const name of flagged) {
    const flag = flags.get(name) as Flag;
    const needed = flag.only === "http" ? "http" : NEEDS[name];
    if (needed && !values[needed]) throw new Error(`--${name} applies only with --${needed}.`);
    if (flag.only !== "http" && !appliesTo(flag, browserType(command)))
      throw new Error(`--${name} applies only with --browser ${flag.only}.`);
  }
}

/** Core checks the values. This only refuses flags that would otherwise be ignored in silence. */
export async function settingsOf(
  command: Given,
  env: Environment,
  ask: Approve = (_, { askInView }) => askInView(),
): Promise<Settings> {
  const { values } = command;
  refuseIdleFlags(command);
  return {
    browser: browserOptions(command),
    cdpUrl: values["worker-cdp-url"],
    allowedDomains: values["allowed-domains"],
    blockedDomains: values["blocked-domains"],
    allowPrivate: values["allow-private"],
    allowCode: !values["no-code"],
    secrets: await readSecrets(values, env),
    httpCredentials: values["http-credentials"] as Settings["httpCredentials"],
    approve: values.approve && approval(values.approve, ask),
    artifactRoot: values["artifact-root"],
    uploadRoot: values["upload-root"],
    privatePaths: values["secrets-file"] ? [values["secrets-file"]] : undefined,
    storageState: values["storage-state"],
    trace: values.trace,
    record: values.record,
    timeouts: {
      runMs: values["run-timeout-ms"],
      captureMs: values["capture-timeout-ms"],
      elementMs: values["element-timeout-ms"],
      navigationMs: values["navigation-timeout-ms"],
      handoffMs: values["handoff-timeout-ms"],
    },
    maxDownloadBytes: values["max-download-bytes"],
    maxImageBase64Bytes: values["max-screenshot-base64-bytes"],
    quietWait: values["quiet-wait"],
    keeperPage: !values["no-keeper-page"],
  };
}

function browserOptions(command: Given): BrowserOptions {
  const { values } = command;
  const type = browserType(command);
  const required = (name: "cdp-url" | "webdriver-url" | "browserbase-api-key"): string => {
    if (values[name]) return values[name];
    throw new Error(`A ${type} browser needs ${variableOf(name)}, which is not set.`);
  };
  const { viewport, device, locale, "has-touch": hasTouch, "user-agent": userAgent } = values;
  const shown = {
    viewport,
    device,
    locale,
    hasTouch,
    userAgent,
    timezoneId: values["timezone-id"],
  };
  switch (type) {
    case "cdp":
      return { ...shown, type, url: required("cdp-url"), headers: values["cdp-headers"] };
    case "webdriver":
      return {
        ...shown,
        type,
        url: required("webdriver-url"),
        capabilities: values["webdriver-capabilities"],
        headless: !values.headed,
      };
    case "browserbase": {
      const id = values["browserbase-context-id"];
      const persist = !values["browserbase-no-persist"];
      return {
        ...shown,
        type,
        apiKey: required("browserbase-api-key"),
        projectId: values["browserbase-project-id"],
        baseUrl: values["browserbase-base-url"],
        timeoutSeconds: values["browserbase-timeout-seconds"],
        sessionId: values["browserbase-session-id"],
        keepAlive: values["browserbase-keep-alive"],
        proxies: values["browserbase-proxies"],
        // Browserbase names a region that it lacks, and may have more than this version knows.
        region: values["browserbase-region"] as never,
        browserSettings: id ? { context: { id, persist } } : undefined,
      };
    }
    case "local": {
      const { "proxy-server": server, "proxy-username": username } = values;
      const [bypass, password] = [values["proxy-bypass"]?.join(), values["proxy-password"]];
      return {
        ...shown,
        type,
        headless: !values.headed,
        executablePath: values["executable-path"],
        args: values["browser-arg"],
        userDataDir: values["user-data-dir"],
        proxy: server ? { server, bypass, username, password } : undefined,
        ignoreHTTPSErrors: values["ignore-https-errors"],
      };
    }
  }
}
