import type { Install, Settings } from "../protocol/wire.ts";
import { Connection } from "./kernel/cdp.ts";
import { Conditions } from "./network/conditions.ts";
import { Downloads } from "./network/downloads/downloads.ts";
import { SavedState } from "./network/storage-state.ts";
import { Traffic } from "./network/traffic.ts";
import { WebSockets } from "./network/web-sockets.ts";
import { ConsoleLog } from "./run/console-log.ts";
import { InitScripts } from "./tabs/init-scripts.ts";
import { Browser, type Feature } from "./tabs/browser.ts";
import { Dialogs } from "./tabs/dialogs.ts";
import { FileChoosers } from "./tabs/file-choosers.ts";
import { NetworkIdle } from "./tabs/network-idle.ts";
import { Recovery } from "./tabs/recovery.ts";
import { ResumeGate } from "./tabs/resume-gate.ts";
import { Viewports } from "./tabs/viewports.ts";
import { WebWorkers } from "./tabs/web-workers.ts";

/** These must hear of every tab, so they start before the first one is attached. Others start on first use. */
const EAGER: Feature<unknown>[] = [
  ConsoleLog,
  Dialogs,
  FileChoosers,
  InitScripts,
  NetworkIdle,
  Recovery,
  ResumeGate,
  Viewports,
  Traffic,
  Conditions,
  Downloads,
  SavedState,
  WebSockets,
  WebWorkers,
];

export async function connect(scripts: Install, settings: Settings): Promise<Browser> {
  const connection = await Connection.open(settings.cdpUrl);
  try {
    const browser = new Browser(connection, scripts, settings);
    for (const feature of EAGER) browser.feature(feature);
    await browser.attach();
    return browser;
  } catch (error) {
    connection.close();
    throw error;
  }
}
