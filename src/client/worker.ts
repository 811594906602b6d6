// The page's handle on its Worker. A crash rejects whatever is in flight, and the next call starts a new one.

import { proxy, wrap, type Remote } from "comlink";
import { ProblemError } from "../core/problem";
import type { Sandbox } from "../core/sandbox";
import type { SandboxServer } from "../sandbox/remote";
import { carryProblems } from "../web/remote-problems";
import type { RunListener } from "../worker/exchange";
import type { Commands } from "../worker/main";
import { problem } from "./problems";

export type { MarkedText, Part, Piece, RuntimeStatus, StoredModel, Transfer } from "../worker/browser-models";
export type { NumberedResult } from "../worker/experiment-store";
export type { Ending, Plan } from "../worker/experiments";
export type { Opened } from "../worker/files";
export type { Commands };
/** Lends the Worker an object that stays on the page. */
export { proxy as lent };

type FileCommands = Awaited<ReturnType<Remote<Commands>["files"]>>;
type ModelCommands = Awaited<ReturnType<Remote<Commands>["browserModels"]>>;

export interface Listener extends RunListener {
  onCrash(): void;
}

interface Connection {
  commands: Remote<Commands>;
  pending: Set<(error: Error) => void>;
  files?: Promise<FileCommands>;
  models?: Promise<ModelCommands>;
}

export class WorkerClient {
  private connection?: Connection;
  private listener?: Listener;
  private container?: Promise<Sandbox>;

  constructor(private readonly containerKey: () => string | undefined) {
    carryProblems();
  }

  listen(listener: Listener): void {
    this.listener = listener;
  }

  ask<Value>(job: (commands: Remote<Commands>) => Promise<Value>): Promise<Value> {
    const { commands, pending } = (this.connection ??= this.connect());

    return new Promise((resolve, reject) => {
      pending.add(reject);
      job(commands)
        .then(resolve, reject)
        .finally(() => pending.delete(reject));
    });
  }

  /** For reading and writing files, whose code the Worker loads on first use. */
  askFiles<Value>(job: (commands: FileCommands) => Promise<Value>): Promise<Value> {
    const connection = (this.connection ??= this.connect());
    return this.ask(async (commands) => job(await (connection.files ??= commands.files())));
  }

  /** For models in the browser, whose code is loaded in the same way. */
  askModels<Value>(job: (commands: ModelCommands) => Promise<Value>): Promise<Value> {
    const connection = (this.connection ??= this.connect());
    return this.ask(async (commands) => job(await (connection.models ??= commands.browserModels())));
  }

  private connect(): Connection {
    const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module", name: "loopglass" });
    const connection: Connection = { commands: wrap<Commands>(worker), pending: new Set() };

    const crash = (): void => {
      if (this.connection !== connection) return;

      const error = new ProblemError(problem("worker_crashed"));
      this.connection = undefined;
      worker.terminate();
      for (const reject of connection.pending) reject(error);
      this.listener?.onCrash();
    };
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      crash();
    });

    const lock = `worker:${crypto.randomUUID()}`;
    const listener: RunListener = {
      onUpdate: async (update) => this.listener?.onUpdate(update),
      onUnsavedRuns: (hasAny) => this.listener?.onUnsavedRuns(hasAny),
    };
    connection.commands
      .connect(lock, proxy(listener), proxy(this.containerServer()))
      .then(() => navigator.locks.request(lock, crash))
      .catch(() => {});

    return connection;
  }

  /** Its code stays out of the first paint. Calls keep their order, since all wait on the same promise. */
  private containerServer(): SandboxServer {
    let loading: Promise<SandboxServer> | undefined;
    const server = (): Promise<SandboxServer> =>
      (loading ??= import("../sandbox/remote").then(({ serveSandbox }) => serveSandbox(() => this.loadContainer())));

    return {
      call: async (...args) => (await server()).call(...args),
      abort: async (id) => (await server()).abort(id),
    };
  }

  private loadContainer(): Promise<Sandbox> {
    return (this.container ??= import("../sandbox/webcontainer/sandbox").then(({ createContainerSandbox }) =>
      createContainerSandbox(this.containerKey()),
    ));
  }
}
