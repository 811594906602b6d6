// The user's own loop: the scenario's `code`, run in a sandbox. docs/own-loop.md describes what it is given.

import type { Context } from "../../core/context";
import type { Loop } from "../../core/loop";
import { TURN } from "../../core/purpose";
import { isCompleted, type Stop } from "../../core/stop";
import { Conductor } from "./conductor";
import { Memory } from "./memory";
import { SYSTEM } from "./prompts";
import { TEMPLATES } from "./templates";

/** The user's function is called once for the task, and again for each message that is waiting when it returns. */
async function answerAll(context: Context, memory: Memory): Promise<Stop> {
  for (;;) {
    const stop = await new Conductor(context, memory).run();
    memory.history.conclude(memory.tasks?.latest ?? "", stop.answer);

    if (!isCompleted(stop) || !context.takeWaitingInput()) return stop;
  }
}

export const custom: Loop = {
  title: { en: "Your own code", zh: "你自己的代码" },
  version: 1,
  tools: ["list_files", "view_file", "search_files"],
  system: SYSTEM,
  prompts: {},
  purposes: [TURN],
  templates: TEMPLATES,
  open() {
    const memory = new Memory();
    return (context) => answerAll(context, memory);
  },
};
