#!/usr/bin/env node
// The command line's entry, which sets up the process for the program.

import { setMaxListeners } from "node:events";
import { ProblemError } from "../core/problem";
import { problem } from "./cli-problems";
import { reasonFor } from "./files";
import { runProgram } from "./program";
import { reportError, warn } from "./terminal";

guardStreams();
// Every call of a batch listens for a cancel, which is no leak.
setMaxListeners(0);

await runProgram(process.argv.slice(2));

/** A stream that fails, as when the disk is full or the terminal has gone, must not end a run that is not yet saved. */
function guardStreams(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  process.stdout.once("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early. The command still finishes, and its exit status stays true.
    if (error.code !== "EPIPE") reportError(new ProblemError(problem("output_failed", { reason: reasonFor(error) })));
  });

  // A library's warning may quote a user's file, and Node would print it as it is.
  process.removeAllListeners("warning").on("warning", ({ message }) => warn(message));
}
