import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Options } from "@anthropic-ai/claude-agent-sdk";
import type { CodexOptions, ThreadOptions } from "@openai/codex-sdk";

const apiKey = "scripted-model-needs-no-key";

/** An empty home, and an environment built from nothing, so that no real key or setting is found. */
function emptyHome(modelUrl: string): Disposable & { home: string; env: Record<string, string> } {
  const home = mkdtempSync(join(tmpdir(), "facade-home-"));
  const { PATH = "", CHROME_PATH } = process.env;
  return {
    home,
    env: {
      PATH,
      HOME: home,
      ...(CHROME_PATH && { CHROME_PATH }),
      // The model server is no proxy, so anything bound for another host ends there.
      HTTP_PROXY: modelUrl,
      HTTPS_PROXY: modelUrl,
      NO_PROXY: "127.0.0.1,localhost",
    },
    [Symbol.dispose]: () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }),
  };
}

/** `options` go into `query()`. Disposing removes the temporary home. */
export function isolateClaude(modelUrl: string): Disposable & { options: Options } {
  const { home, env, ...disposal } = emptyHome(modelUrl);
  return {
    ...disposal,
    options: {
      cwd: home,
      env: {
        ...env,
        ANTHROPIC_BASE_URL: modelUrl,
        ANTHROPIC_API_KEY: apiKey,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        CLAUDE_CODE_MAX_RETRIES: "0",
        DISABLE_AUTOUPDATER: "1",
        DISABLE_ERROR_REPORTING: "1",
        DISABLE_TELEMETRY: "1",
      },
      tools: [],
      settingSources: [],
      persistSession: false,
      strictMcpConfig: true,
      permissionMode: "dontAsk",
    },
  };
}

/** `env` is for eve's commands. Disposing removes the temporary home. */
export function isolateEve(modelUrl: string): Disposable & { env: Record<string, string> } {
  const { home: _, env, ...disposal } = emptyHome(modelUrl);
  return {
    ...disposal,
    env: {
      ...env,
      ANTHROPIC_BASE_URL: `${modelUrl}/v1`,
      ANTHROPIC_API_KEY: apiKey,
      EVE_TELEMETRY_DISABLED: "1",
      // eve asks its maker for a list of models whatever its settings are.
      NODE_OPTIONS: `--import=${new URL("loopback-fetch.ts", import.meta.url).href}`,
    },
  };
}

/**
 * `options` go into `new Codex()`, with `options.config` merged into yours, and `thread` into
 * `startThread()`. Disposing removes the temporary home.
 */
export function isolateCodex(
  modelUrl: string,
): Disposable & { options: CodexOptions; thread: ThreadOptions } {
  const { home, env, ...disposal } = emptyHome(modelUrl);
  return {
    ...disposal,
    options: {
      apiKey,
      env: { ...env, CODEX_HOME: home },
      config: {
        model_provider: "scripted",
        model_providers: {
          scripted: {
            name: "Scripted model",
            base_url: `${modelUrl}/v1`,
            wire_api: "responses",
            env_key: "CODEX_API_KEY",
            request_max_retries: 0,
            stream_max_retries: 0,
          },
        },
        analytics: { enabled: false },
        feedback: { enabled: false },
        check_for_update_on_startup: false,
        features: { plugins: false, apps: false },
      },
    },
    thread: {
      workingDirectory: home,
      skipGitRepoCheck: true,
      sandboxMode: "read-only",
      approvalPolicy: "never",
      webSearchMode: "disabled",
    },
  };
}
