import { join } from "node:path";
import {
  createFacade,
  facadeInstructions,
  facadeTools,
  type Facade,
  type FacadeCaller,
  type FacadeOptions,
  type FacadePool,
} from "@stagehand-facade/core";
import { poolOfOne, SOLE_KEY } from "../settings/pool-of-one.ts";

/** The one browser of a server over stdio. It is set up on first use, once the client's root is known. */
export class SoleBrowser implements FacadeCaller, AsyncDisposable {
  readonly #options: FacadeOptions;
  readonly #restart: boolean;
  #pool: FacadePool | undefined;
  #facade: Facade | undefined;

  /** With `restart`, a lost browser is replaced, and the model is told. */
  constructor(options: FacadeOptions, { restart }: { restart: boolean }) {
    // A bad option must fail now, not on the first call. This launches nothing.
    void createFacade(options).close();
    this.#options = { ...options };
    this.#restart = restart;
  }

  /** Before the first use, saves files under `folder` unless an option has placed them. */
  workIn(folder: string): void {
    this.#options.artifactRoot ??= join(folder, "stagehand-artifacts");
  }

  call: Facade["call"] = (...args) => this.#open().call(...args);
  resume: Facade["resume"] = (...args) => this.#open().resume(...args);
  liveView: Facade["liveView"] = () => this.#open().liveView();
  warm: Facade["warm"] = () => this.#open().warm();
  toolDefinitions: Facade["toolDefinitions"] = () => facadeTools(this.#options);
  instructions = (): string => facadeInstructions(this.#options);

  async [Symbol.asyncDispose](): Promise<void> {
    await (this.#pool ?? this.#facade)?.close();
  }

  #open(): Facade {
    if (this.#restart) this.#pool ??= poolOfOne(this.#options);
    return (this.#facade ??= this.#pool?.for(SOLE_KEY) ?? createFacade(this.#options));
  }
}
