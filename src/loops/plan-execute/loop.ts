// Plan, then execute: one plan, run in waves of independent steps, and one last call to write the answer.

import type { Context, Loop } from "../../core/context";
import type { Stop } from "../../core/stop";
import { Execution } from "./execution";
import { PROMPTS, SYSTEM } from "./prompts";

async function planAndExecute(context: Context, work: Execution): Promise<Stop> {
  for (;;) {
    const unplanned = await work.makePlan(context);
    if (unplanned) return unplanned;

    for (let wave; (wave = work.startWave(context)).length > 0;) {
      const outcomes = await context.lanes(wave.map((step) => work.jobFor(step)));
      const cancelled = work.finishWave(context, wave, outcomes);
      if (cancelled) return cancelled;
    }

    const reply = await context.model(work.synthesisRequest());
    if (reply.stop) return reply.stop;

    work.remember(reply.message.content);
    if (!context.takeWaitingInput()) return { reason: "final_answer", answer: reply.message.content };
  }
}

export const planExecute: Loop = {
  version: 2,
  tools: ["list_files", "view_file", "search_files", "replace_in_file", "write_file", "run_tests"],
  system: SYSTEM,
  prompts: PROMPTS,
  open() {
    const work = new Execution();
    return (context) => planAndExecute(context, work);
  },
};
