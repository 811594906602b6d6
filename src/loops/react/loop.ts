// ReAct: tools are described in the prompt, and calls are parsed out of the reply's text.
// Lessons show this file, and light the line that carries each phase's mark (see ui/learn/marked-source.ts).

import { SUMMARISE } from "../../core/compaction";
import type { Context } from "../../core/context";
import type { Loop } from "../../core/loop";
import { TURN } from "../../core/purpose";
import type { Stop } from "../../core/stop";
import { MEMORY_PROMPTS } from "../memory/prompts";
import { parseReact } from "./parse";
import { PROMPTS, SYSTEM } from "./prompts";
import { Reflector } from "./reflector";
import { REFLECT, Scratchpad } from "./scratchpad";

async function reasonAndAct(context: Context, pad: Scratchpad, reflector: Reflector): Promise<Stop> {
  for (;;) {
    const request = await pad.nextRequest(context); // @phase request
    const reply = await context.model(request); // @phase reply
    if (reply.stop) return reply.stop;

    const parse = parseReact(reply.message.content); // @phase parse
    const { move } = parse;
    context.note({ kind: "parsed", parse });
    pad.addReply(reply.message, parse);

    if (move.kind === "action") {
      const batch = await context.tools([pad.callFor(move)], { truncated: reply.truncated }); // @phase execute
      pad.observe(batch.results); // @phase observe

      const stop = batch.stop ?? (await reflector.reflectOnError(context, pad, batch.results));
      if (stop) return stop;
      if (batch.terminate && !context.takeWaitingInput()) return { reason: "terminated" };
    } else if (move.kind === "unreadable") {
      pad.explainFormat(move.problem);
      if (pad.isOutOfTries) return { reason: "invalid_model_output", problem: move.problem };
    } else if (!context.takeWaitingInput()) {
      return { reason: "final_answer", answer: move.answer };
    }
  }
}

export const react: Loop = {
  title: "ReAct",
  version: 2,
  tools: ["list_files", "view_file", "search_files"],
  system: SYSTEM,
  prompts: { ...PROMPTS, ...MEMORY_PROMPTS },
  purposes: [TURN, REFLECT, SUMMARISE],
  open() {
    const pad = new Scratchpad();
    return (context) => reasonAndAct(context, pad, new Reflector());
  },
};
