// Lends workers to calls. It boots another when all are busy, so that calls overlap and a cancel ends only its own.

import { problemOf, ProblemError, type Problem } from "../../core/problem";
import { Connection } from "./connection";
import { problem } from "./problems";
import type { GuestKind, Image, Spawn } from "./protocol";

/** A loop keeps its worker while it waits for a tool, which may be another loop, so a limit on those could deadlock. */
const MOST_WORKERS: Record<GuestKind, number> = { node: 4, loop: Infinity };

interface Waiter {
  resolve(connection: Connection): void;
  reject(reason: Problem): void;
}

export class Pool {
  private readonly states = new Map<Connection, "booting" | "idle" | "busy">();
  private readonly waiters = new Set<Waiter>();
  private image?: Image;

  constructor(
    private readonly spawn: Spawn,
    private readonly guest: GuestKind,
  ) {}

  get ready(): boolean {
    return this.inState("idle").length + this.inState("busy").length > 0;
  }

  async use<Result>(signal: AbortSignal, work: (connection: Connection) => Promise<Result>): Promise<Result> {
    const connection = await this.borrow(signal);
    try {
      return await work(connection);
    } finally {
      this.release(connection);
    }
  }

  borrow(signal: AbortSignal): Promise<Connection> {
    return new Promise((resolve, reject) => {
      const cancel = (): void => waiter.reject(problem("embedded_cancelled"));
      const leave = (): void => {
        this.waiters.delete(waiter);
        signal.removeEventListener("abort", cancel);
      };
      const waiter: Waiter = {
        resolve(connection) {
          leave();
          resolve(connection);
        },
        reject(reason) {
          leave();
          reject(new ProblemError(reason));
        },
      };

      if (signal.aborted) return cancel();
      signal.addEventListener("abort", cancel);
      this.waiters.add(waiter);
      this.dispatch();
    });
  }

  release(connection: Connection): void {
    this.states.set(connection, "idle");
    this.dispatch();
  }

  private dispatch(): void {
    for (const connection of this.states.keys()) if (!connection.alive) this.states.delete(connection);

    for (const connection of this.inState("idle")) {
      const [waiter] = this.waiters;
      if (!waiter) return;

      this.states.set(connection, "busy");
      waiter.resolve(connection);
    }

    // The first worker boots alone, because the others start much sooner from its image.
    const room = (this.image ? MOST_WORKERS[this.guest] : 1) - this.states.size;
    const wanted = Math.min(room, this.waiters.size - this.inState("booting").length);
    for (let count = 0; count < wanted; count += 1) void this.boot();
  }

  private async boot(): Promise<void> {
    let connection: Connection | undefined;
    try {
      connection = new Connection(this.spawn);
      this.states.set(connection, "booting");
      this.image = await connection.boot(this.guest, this.image);
      this.release(connection);
    } catch (error) {
      if (connection && !this.states.delete(connection)) return;

      connection?.close(problemOf(error));
      const reason =
        error instanceof ProblemError ? error.problem : problem("embedded_crashed", { reason: String(error) });
      for (const waiter of this.waiters) waiter.reject(reason);
    }
  }

  private inState(wanted: string): Connection[] {
    return [...this.states].filter(([each, state]) => each.alive && state === wanted).map(([each]) => each);
  }
}
