// Plan, then execute: one plan, run in waves of independent steps, and one last call to write the answer.

import { SUMMARISE } from "../../core/compaction";
import type { Context } from "../../core/context";
import type { Loop } from "../../core/loop";
import { TURN } from "../../core/purpose";
import type { Stop } from "../../core/stop";
import { MEMORY_PROMPTS } from "../memory/prompts";
import { CREATE } from "../planning/purposes";
import { Execution, SYNTHESISE } from "./execution";
import { PROMPTS, SYSTEM } from "./prompts";

async function planAndExecute(context: Context, work: Execution): Promise<Stop> {
  for (;;) {
    const planningStop = await work.makePlan(context);
    if (planningStop) return planningStop;

    for (let wave = work.startWave(context); wave.length > 0; wave = work.startWave(context)) {
      const outcomes = await context.lanes(wave.map((step) => work.jobFor(step)));
      const cancelStop = work.finishWave(context, wave, outcomes);
      if (cancelStop) return cancelStop;
    }

    const reply = await context.model(work.synthesisRequest());
    if (reply.stop) return reply.stop;

    work.addAnswer(reply.message.content);
    if (!context.takeWaitingInput()) return { reason: "final_answer", answer: reply.message.content };
  }
}

export const planExecute: Loop = {
  title: { en: "Plan and execute", zh: "先规划后执行" },
  version: 2,
  tools: ["list_files", "view_file", "search_files", "replace_in_file", "write_file", "run_tests"],
  system: SYSTEM,
  prompts: { ...PROMPTS, ...MEMORY_PROMPTS },
  purposes: [TURN, CREATE, SYNTHESISE, SUMMARISE],
  open() {
    const work = new Execution();
    return (context) => planAndExecute(context, work);
  },
};
