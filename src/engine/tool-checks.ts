// Everything that stands between a tool call and its execution, in order.

import { MOST_NESTED_AGENTS } from "../core/agent-tools";
import type { BatchOptions } from "../core/context";
import type { JsonObject } from "../core/json";
import type { ToolCall } from "../core/messages";
import { ProblemError, problemOf, type Problem } from "../core/problem";
import { recordedArguments } from "../core/recorded";
import type { Tool } from "../core/tool";
import type { EventOf, Sequel } from "../journal/events";
import { checkedArguments } from "./arguments";
import { fieldsOf, hasHook, runHook } from "./hooks";
import type { Lane } from "./lane";
import { problem } from "./problems";
import { untilCancelled } from "./runtime";

export interface Cleared {
  tool: Tool;
  args: JsonObject;
  answer?: string;
}

export interface Refused {
  refusal: Problem;
  terminate?: boolean;
}

export async function checkCall(
  lane: Lane,
  { call, seq }: EventOf<"tool.called">,
  options: BatchOptions,
): Promise<Cleared | Refused> {
  if (options.refuse) return { refusal: options.refuse };
  if (lane.runtime.signal.aborted) return { refusal: problem("cancelled") };

  try {
    const tool = findTool(lane, call, options);
    if (tool.agent && lane.scope?.place.depth === MOST_NESTED_AGENTS)
      return { refusal: problem("sub_agent_too_deep", { name: tool.name, limit: MOST_NESTED_AGENTS }) };

    const args = tool.hasRecordOf?.(call) ? recordedArguments(call) : await checkedArguments(lane, call, tool);

    const refused = (await screen(lane, seq, call, args)) ?? (await permit(lane, seq, { tool, args }));
    return refused ?? { tool, args, answer: await askQuestion(lane, seq, { tool, args }) };
  } catch (error) {
    return { refusal: problemOf(error) };
  }
}

function findTool(lane: Lane, call: ToolCall, { offered = lane.tools }: BatchOptions): Tool {
  const { name } = call;
  const tool = lane.tools.find((each) => each.name === name) ?? lane.tools.find((each) => each.hasRecordOf?.(call));
  if (tool && offered.some((each) => each.name === tool.name)) return tool;

  const known = offered.map((each) => each.name).join(", ");
  throw new ProblemError(known ? problem("unknown_tool", { name, known }) : problem("no_tools", { name }));
}

/** A guard that fails lets nothing through. */
async function screen(lane: Lane, of: number, call: ToolCall, args: JsonObject): Promise<Refused | undefined> {
  let screened = lane.recallSequel(of, "tool.screened");
  if (!screened && !hasHook(lane, "beforeToolCall")) return undefined;

  screened ??= lane.recordSequel(of, {
    type: "tool.screened",
    outcome: await runHook(lane, "beforeToolCall", { call: { id: call.id, name: call.name, args } }),
  });
  if (screened.outcome.problem) return { refusal: screened.outcome.problem };

  const { block, reason, terminate } = fieldsOf(screened.outcome);
  if (!block) return undefined;

  const given = [reason, block].find((each) => typeof each === "string") ?? "no reason was given.";
  return { refusal: problem("blocked_by_hook", { reason: given }), terminate: terminate === true };
}

async function permit(lane: Lane, of: number, { tool, args }: Cleared): Promise<Refused | undefined> {
  const asked = lane.recallSequel(of, "approval.asked");
  const policy = asked ? "ask" : lane.settings.policy[tool.name];
  if (policy === "deny") return { refusal: problem("tool_denied", { name: tool.name }) };
  if (policy !== "ask") return undefined;

  if (!asked) await lane.withFiles(() => askApproval(lane, of, { tool, args }));

  const { approved, reason } = await answerTo(lane, of, "approval.answered");
  if (approved) return undefined;

  return { refusal: reason ? problem("approval_refused_because", { reason }) : problem("approval_refused") };
}

async function askApproval(lane: Lane, of: number, { tool, args }: Cleared): Promise<void> {
  // A call that would fail has nothing to show, and fails for itself once approved.
  const preview = await tool.preview?.(args, lane).catch(() => undefined);
  lane.recordSequel(of, { type: "approval.asked", preview });
}

async function askQuestion(lane: Lane, of: number, { tool, args }: Cleared): Promise<string | undefined> {
  const question = tool.question?.(args);
  if (!question) return undefined;

  if (!lane.recallSequel(of, "question.asked")) lane.recordSequel(of, { type: "question.asked", question });
  return (await answerTo(lane, of, "question.answered")).answer;
}

async function answerTo<Type extends Sequel["type"]>(lane: Lane, of: number, type: Type): Promise<EventOf<Type>> {
  const { journal, gate, signal } = lane.runtime;
  const given = journal.sequel(of, type);
  if (given) return given;

  const answer = new Promise<EventOf<Type>>((resolve) => {
    const unsubscribe = journal.subscribe(() => {
      const event = journal.sequel(of, type);
      if (!event) return;

      unsubscribe();
      resolve(event);
    });
  });

  return gate.wait(untilCancelled(answer, signal));
}
