// Turns the user's calls of `tools.call` into batches, which go through the same checks as any loop's.

import type { Context } from "../../core/context";
import { asWritten } from "../../core/json";
import type { ToolCall } from "../../core/messages";
import type { ProgramCall } from "../../core/program";
import type { Memory } from "./memory";
import { argumentsIn, Misuse, shallow } from "./misuse";
import { problem } from "./problems";
import { readCall } from "./question";
import type { Round } from "./round";

interface Use extends Pick<ProgramCall, "id" | "line"> {
  call: ToolCall;
}

export function readToolCall({ lane }: Context, memory: Memory, made: ProgramCall): Use {
  const { id, line } = made;
  const [name, args] = shallow(made, argumentsIn(made));

  if (typeof name === "string") {
    const callId = `code_${lane && `${lane}_`}${++memory.namedCalls}`;
    return { id, line, call: { id: callId, name, arguments: asWritten(args ?? {}) } };
  }

  const call = readCall(name);
  if (!call) throw new Misuse(made, problem("own_bad_tool_call"));

  return { id, line, call };
}

export async function callTools(context: Context, memory: Memory, uses: Use[]): Promise<Round> {
  const isCutOff = ({ call }: Use): boolean => memory.truncated.has(call.id);
  const round: Round = { settled: [] };

  for (const truncated of [true, false]) {
    const group = uses.filter((use) => isCutOff(use) === truncated);
    if (group.length === 0) continue;

    const calls = group.map(({ call }) => call);
    const batch = await context.tools(calls, { truncated, lines: group.map(({ line }) => line) });

    for (const { message } of batch.results) memory.sources.learn(message);
    round.settled.push(...group.map(({ id }, index) => ({ id, value: batch.results[index]?.message.content })));
    round.stop ??= batch.stop ?? (batch.terminate ? { reason: "terminated" } : undefined);
  }

  return round;
}
