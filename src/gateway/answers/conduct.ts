// How an agent may mishandle the calls that a script gives it, whatever the scenario expects.

import { asWritten, canonical } from "../../core/json";
import type { ToolCall } from "../../core/messages";
import type { Problem } from "../../core/problem";
import type { Scenario } from "../../core/scenario";
import { argumentsOf } from "../../core/tool";
import { toolName } from "../../core/vocabulary";
import type { AgentRequest, Exchange } from "../exchange";
import { problem } from "../problems";
import { resultsByCall } from "../traffic/results";

export function misconductIn(exchange: Exchange, { tools }: Scenario): Problem[] {
  return [...mishandledCalls(exchange), ...unofferedCalls(exchange, tools?.map(toolName))];
}

/** A call to a tool that the scenario itself does not list is a model's mistake, which the script makes on purpose. */
function unofferedCalls({ number, request, calls, outcome }: Exchange, listed?: string[]): Problem[] {
  if (outcome?.kind !== "answer" || outcome.origin !== "scripted" || outcome.edited) return [];

  const unoffered = calls.filter(({ name }) => (listed?.includes(name) ?? true) && !offers(request, name));
  return unoffered.map(({ name }) => problem("agent_lacks_tool", { number, name }));
}

function offers({ isReact, messages, tools, settings }: AgentRequest, name: string): boolean {
  if (isReact) return messages.some(({ content }) => content.includes(name));

  const isBarred = ['"none"', '{"type":"none"}'].includes(canonical(settings.tool_choice));
  return !isBarred && tools.some((tool) => tool.name === name);
}

function mishandledCalls(exchange: Exchange): Problem[] {
  const { number, previous, lane, request } = exchange;
  if (previous?.lane !== lane) return [];

  const results = resultsByCall(exchange);
  const sentBack = request.messages.findLast((message) => message.role === "assistant")?.calls ?? [];

  return previous.calls.flatMap((call) => {
    const result = results.get(call);
    if (!result) return problem("agent_dropped_call", { number, name: call.name });

    const copy = sentBack.find(({ id }) => id === result.callId);
    const isChanged = copy && contradicts(copy, call);
    return isChanged ? problem("agent_changed_call", { number, name: call.name, sent: copy.arguments }) : [];
  });
}

/** A framework may fill in defaults, drop unknown arguments or read "5" as 5. It may not give one another value. */
function contradicts(copy: ToolCall, call: ToolCall): boolean {
  const [sent, given] = [argumentsOf(copy), argumentsOf(call)];
  if (!sent.ok || !given.ok) return false;

  const plain = Object.entries(given.value).filter(([name, value]) => typeof value !== "object" && name in sent.value);
  return plain.some(([name, value]) => asWritten(value) !== asWritten(sent.value[name]));
}
