import { once } from "node:events";
import { mkdir, mkdtemp, readlink, rm, rmdir } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { errnoOf } from "../../errors.ts";
import type { LocalBrowser } from "../../options/browser-options.ts";
import { languageTagOf } from "../../options/device.ts";
import { splitProxy } from "../../options/proxy.ts";
import { ignore, within } from "../../waits.ts";
import type { Acquired } from "../browser-source.ts";
import { chromiumArgs } from "../chromium-args.ts";
import { talkTo } from "../devtools-socket.ts";
import { extensionOrigin } from "../extension-origin.ts";
import { awaitWorker, checkVersion } from "../extension-worker.ts";
import { explainMissingExtension, extensionFolder, loadStagehand } from "../load-stagehand.ts";
import { ChromiumProcess, EarlyExitError, PortTakenError } from "./chromium-process.ts";
import { findChromium } from "./find-chromium.ts";
import { startReaper } from "./reaper.ts";
import { snapFolderOf } from "./snap.ts";

/** For a browser to show that it is not frozen, and then to write its profile and quit. */
const ANSWER_MS = 3_000;
const QUIT_MS = 10_000;
const PORT_TRIES = 4;
/**
 * On Linux the network's process has no sandbox, so it contains nothing. It only costs memory, and
 * one more hop for each of the worker's commands.
 */
const FEATURES = process.platform === "linux" ? ["NetworkServiceInProcess2"] : [];
const NO_SANDBOX =
  "Chromium's sandbox cannot start here. Allow unprivileged user namespaces (on Ubuntu, `sysctl kernel.apparmor_restrict_unprivileged_userns=0`, and in Docker, a seccomp profile that does). If the machine itself is disposable, set browser.chromiumSandbox to false, or pass --browser-arg=--no-sandbox";

/** Not port 0, which would make pages see `navigator.webdriver` even in a headed browser. */
async function freePort(wanted = 0): Promise<number> {
  const server = createServer().listen(wanted, "127.0.0.1");
  await once(server, "listening").catch((error: unknown) => {
    throw new Error(
      `the debugging port ${wanted} is already in use or not allowed (${errnoOf(error)})`,
    );
  });
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Chromium's sandbox cannot start as root. */
function isSandboxed({ chromiumSandbox }: LocalBrowser): boolean {
  const possible = process.getuid?.() !== 0;
  if (chromiumSandbox && !possible) {
    const warning = "browser.chromiumSandbox is off, because this is root.";
    process.emitWarning(warning, "StagehandFacadeWarning");
  }
  return possible && chromiumSandbox !== false;
}

function argsOf(options: LocalBrowser, origin: string): string[] {
  const { proxy, deviceScaleFactor } = options;
  const locale = options.locale && languageTagOf(options.locale);
  const flags = [
    options.headless !== false && "--headless",
    options.devtools && "--auto-open-devtools-for-tabs",
    !isSandboxed(options) && "--no-sandbox",
    proxy && `--proxy-server=${splitProxy(proxy).server}`,
    proxy?.bypass && `--proxy-bypass-list=${proxy.bypass}`,
    options.ignoreHTTPSErrors && "--ignore-certificate-errors",
    // The worker sets these for each page. Here they reach the browser's own windows and requests.
    locale && `--lang=${locale}`,
    locale && `--accept-lang=${locale}`,
    deviceScaleFactor && `--force-device-scale-factor=${deviceScaleFactor}`,
  ];
  return [
    ...flags.filter((flag) => typeof flag === "string"),
    ...chromiumArgs(options, origin, FEATURES),
  ];
}

function explain(error: unknown, options: LocalBrowser): string {
  const reason = explainMissingExtension(error);
  if (!(error instanceof EarlyExitError)) return reason;
  if (/sandbox|namespace/i.test(reason)) return `${reason}. ${NO_SANDBOX}`;
  const { userDataDir } = options;
  if (userDataDir) return `${reason}. Is another browser using the profile ${userDataDir}?`;
  return options.headless !== false ? reason : `${reason}. A headed browser needs a display`;
}

/** Chromium writes its latest cookies and storage to the profile only if it quits by itself. */
async function quit(chromium: ChromiumProcess, url: string): Promise<void> {
  const asking = talkTo({ url }, (send) => send("Browser.close")).catch(ignore);
  await within(ANSWER_MS, asking);
  await within(QUIT_MS, chromium.exited);
}

/** Chromium keeps a socket in a temporary folder of its own, which stays if it is killed. */
async function removeSocketFolder(socket: string): Promise<void> {
  const folder = dirname(socket);
  await Promise.all(
    [socket, join(folder, "SingletonCookie")].map((path) => rm(path, { force: true })),
  );
  await rmdir(folder);
}

/**
 * Starts Chromium here instead of through Stagehand, so that it starts while Stagehand is being
 * imported, no poll is waited out, and a frozen one can be ended at once.
 */
export async function launchLocal(options: LocalBrowser): Promise<Acquired> {
  const program = findChromium(options.executablePath);
  // A port cannot be handed to Chromium, so another process may take it before Chromium does.
  for (let tries = 1; ; tries++) {
    try {
      return await launchOn(await freePort(options.port), program, options);
    } catch (error) {
      if (error instanceof PortTakenError && !options.port && tries < PORT_TRIES) ignore(error);
      else throw new Error(explain(error, options));
    }
  }
}

async function newProfile(program: string): Promise<string> {
  const parent = (await snapFolderOf(program).catch(ignore)) ?? tmpdir();
  await mkdir(parent, { recursive: true });
  return mkdtemp(join(parent, "stagehand-facade-"));
}

async function launchOn(port: number, program: string, options: LocalBrowser): Promise<Acquired> {
  const extension = await extensionFolder();
  const origin = await extensionOrigin(extension);
  const profile = resolve(options.userDataDir || (await newProfile(program)));
  await mkdir(profile, { recursive: true, mode: 0o700 });
  const temporary = !options.userDataDir && !options.preserveUserDataDir;
  const reaper = options.keepAlive ? undefined : startReaper(profile, temporary);
  const args = [
    `--remote-debugging-port=${port}`,
    `--user-data-dir=${profile}`,
    ...argsOf(options, origin),
    ...(reaper ? [reaper.mark] : []),
    "about:blank",
  ];
  const chromium = new ChromiumProcess(program, args, options.keepAlive ?? false);
  let url: string | undefined;

  async function release(): Promise<void> {
    if (!temporary && url) await quit(chromium, url).catch(ignore);
    await chromium.kill();
    // A profile that the browser could not take has another browser's socket.
    if (temporary || url)
      await readlink(join(profile, "SingletonSocket")).then(removeSocketFolder).catch(ignore);
    await reaper?.reap();
    if (temporary) await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const [endpoint, { localBrowser }] = await Promise.all([
      chromium.endpoint(port),
      loadStagehand(),
    ]);
    url = endpoint;
    await talkTo({ url }, async (send) => {
      await checkVersion(send);
      await send("Extensions.loadUnpacked", { path: extension });
      await awaitWorker(send);
    });
    return { browser: await localBrowser.connect({ cdpUrl: url }), release };
  } catch (error) {
    await release().catch(ignore);
    throw error;
  }
}
