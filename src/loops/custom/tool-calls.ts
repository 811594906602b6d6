// Turns the user's calls of `tools.call` into batches, which go through the same checks as any loop's.

import type { Context } from "../../core/context";
import { asWritten } from "../../core/json";
import type { ToolCall } from "../../core/messages";
import type { ProgramCall } from "../../core/program";
import type { Stop } from "../../core/stop";
import type { Memory } from "./memory";
import { argumentsIn, Misuse, shallow } from "./misuse";
import { problem } from "./problems";
import { readCall, type Question } from "./question";
import type { Round } from "./round";

interface Use extends Pick<ProgramCall, "id" | "line"> {
  call: ToolCall;
}

export function readToolCall({ lane }: Context, memory: Memory, made: ProgramCall): Use {
  const { id, line } = made;
  const [name, args] = shallow(made, argumentsIn(made));

  const call = typeof name === "string" ? namedCall(lane, memory, name, asWritten(args ?? {})) : readCall(name);
  if (!call) throw new Misuse(made, problem("own_bad_tool_call"));

  memory.openCalls.close(call);
  return { id, line, call };
}

function namedCall(lane: string, memory: Memory, name: string, written: string): ToolCall {
  const call = { id: "", name, arguments: written };
  return { ...call, id: memory.openCalls.idFor(call) ?? `code_${lane && `${lane}_`}${++memory.namedCalls}` };
}

/** Code may answer a reply's call with a function of its own. That is journalled too, or no panel or check would see it. */
export async function recordOwnResults(
  context: Context,
  memory: Memory,
  question: Question,
): Promise<Stop | undefined> {
  const answered = memory.openCalls.answeredIn(question.messages);
  if (answered.length === 0) return undefined;

  const calls = answered.map(({ call }) => call);
  const given = answered.map(({ result }) => result.content);
  const { results, stop } = await context.tools(calls, { given });

  for (const [index, { message }] of results.entries()) {
    memory.sources.learn(message);
    if (message.content !== given[index]) memory.editedResults.set(message.callId, message.content);
  }
  return stop;
}

export async function callTools(context: Context, memory: Memory, uses: Use[]): Promise<Round> {
  const round: Round = { settled: [] };

  for (const truncated of [true, false]) {
    const group = uses.filter(({ call }) => memory.openCalls.isCutOff(call) === truncated);
    if (group.length === 0) continue;

    const calls = group.map(({ call }) => call);
    const batch = await context.tools(calls, { truncated, lines: group.map(({ line }) => line) });

    for (const { message } of batch.results) {
      memory.sources.learn(message);
      memory.history.addResult(message);
    }
    round.settled.push(...group.map(({ id }, index) => ({ id, value: batch.results[index]?.message.content })));
    round.stop ??= batch.stop ?? (batch.terminate ? { reason: "terminated" } : undefined);
  }

  return round;
}
