// Runs one process in the container, under a deadline, and returns its output as plain text.

import type { SpawnOptions, WebContainer } from "@webcontainer/api";
import stripAnsi from "strip-ansi";
import { ProblemError } from "../../core/problem";
import type { Deadline } from "../../core/sandbox";
import { Output } from "../output";
import { problem } from "./problems";

/** The output stream never closes, so it counts as drained once it has been quiet this long after the exit. */
const QUIET_MS = 60;
const MOST_DRAINS = 20;

export interface Finished {
  output: string;
  exitCode: number;
}

export type Spawner = (argv: string[], options?: SpawnOptions) => Promise<Finished>;

/** The processes that the function starts share one deadline. */
export function spawnerFor(container: WebContainer, { signal, timeoutMs }: Deadline): Spawner {
  const stop = AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]);

  return async ([command = "", ...args], options) => {
    const output = new Output();
    let chunks = 0;

    const child = await container.spawn(command, args, { terminal: { cols: 200, rows: 50 }, ...options });
    child.output
      .pipeTo(
        new WritableStream({
          write: (chunk) => {
            output.add(chunk);
            chunks += 1;
          },
        }),
      )
      .catch(() => {});

    const kill = (): void => child.kill();
    if (stop.aborted) kill();
    stop.addEventListener("abort", kill);
    const exitCode = await child.exit.finally(() => stop.removeEventListener("abort", kill));

    if (signal.aborted) throw new ProblemError(problem("container_cancelled"));
    if (stop.aborted) throw new ProblemError(problem("container_timeout", { command, ms: timeoutMs }));

    for (let seen = -1, drains = 0; seen < chunks && drains < MOST_DRAINS; drains += 1) {
      seen = chunks;
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    }

    return { output: plain(output.toString()), exitCode };
  };
}

/** Of a line that a spinner redrew, only the last drawing stays. */
function plain(text: string): string {
  return stripAnsi(text)
    .split(/\r*\n/)
    .map((line) => line.slice(line.lastIndexOf("\r") + 1))
    .join("\n");
}
