import { tooOld } from "../../contract/browser-version.ts";
import { fill, messages } from "../../contract/messages.ts";
import type { Install, Settings } from "../../protocol/wire.ts";
import { CdpBrowser } from "../browser/browser.ts";
import type { Browser, Feature, Guards } from "../browser/model.ts";
import { InitScripts } from "../browser/init-scripts.ts";
import { NetworkIdle } from "../browser/network-idle.ts";
import { ResumeGate } from "../browser/resume-gate.ts";
import { WebWorkers } from "../browser/web-workers.ts";
import { ConsoleLog } from "../code/console-log.ts";
import { Contexts } from "../features/contexts.ts";
import { BrowserPrompts } from "../features/dialogs/browser-prompts.ts";
import { Dialogs } from "../features/dialogs/dialogs.ts";
import { FileChoosers } from "../features/dialogs/file-choosers.ts";
import { Downloads } from "../features/downloads/downloads.ts";
import { Device } from "../features/emulation/device.ts";
import { Emulation } from "../features/emulation/emulation.ts";
import { Viewports } from "../features/emulation/viewports.ts";
import { Receipts } from "../features/input/receipts.ts";
import { Conditions } from "../features/network/conditions.ts";
import { VisitedOrigins } from "../features/storage/storage-state.ts";
import { PdfBodies } from "../features/downloads/pdf-bodies.ts";
import { Traffic } from "../features/network/traffic.ts";
import { WebSockets } from "../features/network/web-sockets.ts";
import { PageToolTracker } from "../features/page-tools.ts";
import { KeepAlive } from "../features/recovery/keep-alive.ts";
import { Recovery } from "../features/recovery/recovery.ts";
import { Policy } from "../guards/policy.ts";
import { Secrets } from "../guards/secrets.ts";
import { inputError } from "../kernel/errors.ts";
import { PageMessages } from "../tools/page-messages.ts";
import { openNearest } from "./direct-endpoint.ts";

const GUARDS: Guards = {
  policy: (browser) => new Policy(browser),
  secrets: (settings) => new Secrets(settings),
};

/** These must hear of every tab, so they start before the first one is attached. Others start on first use. */
const EAGER: Feature<unknown>[] = [
  ConsoleLog,
  Device,
  Dialogs,
  Emulation,
  FileChoosers,
  InitScripts,
  KeepAlive,
  NetworkIdle,
  PdfBodies,
  Recovery,
  ResumeGate,
  Viewports,
  Traffic,
  Conditions,
  Downloads,
  VisitedOrigins,
  WebSockets,
  WebWorkers,
  PageMessages,
  PageToolTracker,
  Receipts,
  BrowserPrompts,
];

export async function connect(
  scripts: Install,
  settings: Settings,
  previous?: Browser,
): Promise<Browser> {
  const connection = await openNearest(settings);
  try {
    const problem = tooOld((await connection.root.send("Browser.getVersion")).product);
    if (problem)
      throw inputError("launch_failed", fill(messages.launch_failed, { reason: problem }));
    const browser = new CdpBrowser(connection, scripts, settings, GUARDS, previous);
    for (const feature of EAGER) browser.feature(feature);
    await Promise.all([browser.attach(), browser.feature(Contexts).resume()]);
    return browser;
  } catch (error) {
    connection.close();
    throw error;
  }
}
