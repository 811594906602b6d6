// The harness: a planning loop that finishes only on evidence.

import { SUMMARISE } from "../../core/compaction";
import type { Context } from "../../core/context";
import type { Loop } from "../../core/loop";
import { TURN } from "../../core/purpose";
import type { Stop } from "../../core/stop";
import { MEMORY_PROMPTS } from "../memory/prompts";
import { problem } from "../planning/problems";
import { CREATE, EVALUATE, REVISE } from "../planning/purposes";
import { Briefing } from "./briefing";
import { Progress } from "./progress";
import { PROMPTS, SYSTEM } from "./prompts";

async function workToPlan(context: Context, progress: Progress, briefing: Briefing): Promise<Stop> {
  for (;;) {
    const turn = context.turn();
    const planningStop = await progress.prepareStep(context, turn);
    if (planningStop) return planningStop;

    const request = await briefing.request(context, turn, progress.plan);
    const reply = await context.model(request);
    if (reply.stop) return reply.stop;

    const { calls, content } = reply.message;
    const step = progress.active;
    const batch = await context.tools(calls, {
      truncated: reply.truncated,
      refuse: step ? undefined : problem("no_active_step"),
    });
    briefing.remember(reply.message, batch.results);
    if (batch.stop) return batch.stop;
    if (batch.terminate && !context.takeWaitingInput()) return { reason: "terminated" };

    const evaluationStop = await progress.evaluate(context, turn, reply.message, batch.results);
    if (evaluationStop) return evaluationStop;
    if (calls.length > 0) continue;

    const missing = progress.checkWhatIsMissing(context, turn);
    if (missing.length === 0 && !context.takeWaitingInput()) return { reason: "final_answer", answer: content };
    if (missing.length > 0 && progress.active === step) briefing.refuse(context, turn, missing);
  }
}

export const harness: Loop = {
  title: { en: "Planning harness", zh: "规划框架" },
  version: 2,
  tools: [
    "list_files",
    "view_file",
    "search_files",
    "replace_in_file",
    "write_file",
    "run_tests",
    "ask_user",
    "load_skill",
    "read_skill_resource",
  ],
  system: SYSTEM,
  prompts: { ...PROMPTS, ...MEMORY_PROMPTS },
  purposes: [TURN, CREATE, EVALUATE, REVISE, SUMMARISE],
  open() {
    const progress = new Progress();
    const briefing = new Briefing();
    return (context) => workToPlan(context, progress, briefing);
  },
};
