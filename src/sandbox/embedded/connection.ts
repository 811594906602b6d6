// One worker, as its owner sees it: one request at a time, each under a watchdog.

import type { Tree } from "../../core/files";
import { ProblemError, type Problem } from "../../core/problem";
import type { CodeCall } from "../../core/sandbox";
import { changesBetween, EMPTY_TREE } from "../../workspace/tree";
import { problem } from "./problems";
import type { GuestKind, Image, Job, Reply, Request, Spawn, Thread } from "./protocol";

const BOOT_SECONDS = 60;
/** A worker normally stops its own code at the deadline, and so survives. This is how long it has to do that. */
const GRACE_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export type Call = Omit<CodeCall, "scope">;

export class Connection {
  alive = true;
  private readonly thread: Thread;
  private tree = EMPTY_TREE;
  private receive?: (reply: Reply) => void;

  constructor(spawn: Spawn) {
    this.thread = spawn({
      // A worker that broke may stay broken: a browser never fetches again a chunk that failed to load.
      onReply: (reply) => (isCrash(reply) ? this.close(reply.problem) : this.receive?.(reply)),
      onCrash: (reason) => this.close(problem("embedded_crashed", { reason })),
    });
  }

  async boot(guest: GuestKind, image?: Image): Promise<Image | undefined> {
    const late = problem("embedded_boot_timeout", { seconds: BOOT_SECONDS });
    const reply = await this.ask({ type: "boot", guest, image }, BOOT_SECONDS * 1000, late);

    return reply.type === "ready" ? (reply.image ?? image) : undefined;
  }

  async run(job: Job, tree: Tree | undefined, { signal, timeoutMs, onProgress }: Call): Promise<unknown> {
    if (signal.aborted) throw new ProblemError(problem("embedded_cancelled"));

    const changes = tree ? changesBetween(this.tree, tree) : [];
    this.tree = tree ?? this.tree;

    const cancel = (): void => this.close(problem("embedded_cancelled"));
    signal.addEventListener("abort", cancel);
    try {
      const late = problem("embedded_timeout", { ms: timeoutMs });
      const reply = await this.ask({ type: "run", job, changes, timeoutMs }, timeoutMs + GRACE_MS, late, onProgress);
      return reply.type === "done" ? reply.result : undefined;
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }

  close(reason: Problem): void {
    this.alive = false;
    this.thread.terminate();
    this.receive?.({ type: "failed", problem: reason });
  }

  private ask(request: Request, limitMs: number, late: Problem, onProgress?: Call["onProgress"]): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.thread.post(request);
      // Under Node this timer is also what keeps the process alive while the worker is busy.
      const watchdog = setTimeout(() => this.close(late), Math.min(limitMs, LONGEST_TIMER_MS));

      this.receive = (reply) => {
        if (reply.type === "progress") return onProgress?.(reply.text);

        clearTimeout(watchdog);
        this.receive = undefined;
        if (reply.type === "failed") reject(new ProblemError(reply.problem));
        else resolve(reply);
      };
    });
  }
}

function isCrash(reply: Reply): reply is Extract<Reply, { type: "failed" }> {
  return reply.type === "failed" && reply.problem.code === "embedded_crashed";
}
