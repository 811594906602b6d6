// Lets a ProblemError cross a port with its code and parameters. Comlink would keep only its message.

import { transferHandlers } from "comlink";
import { ProblemError, problemOf, type Problem } from "../core/problem";

export function carryProblems(): void {
  const thrown = transferHandlers.get("throw");
  if (!thrown) return;

  transferHandlers.set("throw", {
    canHandle: thrown.canHandle,
    serialize: (wrapped) => [problemOf((wrapped as { value: unknown }).value), []],
    deserialize(problem) {
      throw new ProblemError(problem as Problem);
    },
  });
}
