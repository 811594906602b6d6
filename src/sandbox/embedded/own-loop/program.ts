// A user's loop, as its owner sees it. It keeps one worker from its first step until it is closed.

import { problemOf } from "../../../core/problem";
import type { Program, ProgramStep } from "../../../core/program";
import type { Connection } from "../connection";
import type { Pool } from "../pool";

export function openProgram(pool: Pool, code: string, seed: number[]): Program {
  let connection: Connection | undefined;

  return {
    async step(input, now, deadline) {
      try {
        const start = connection ? undefined : { code, seed };
        connection ??= await pool.borrow(deadline.signal);

        return (await connection.run({ kind: "step", start, input, now }, undefined, deadline)) as ProgramStep;
      } catch (error) {
        return { calls: [], ending: { kind: "halted", problem: problemOf(error) } };
      }
    },

    close() {
      if (connection) pool.release(connection);
    },
  };
}
