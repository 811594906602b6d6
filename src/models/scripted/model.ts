// The scripted model: it reads its replies from a scenario, and streams them at a chosen pace.

import type { AssistantMessage } from "../../core/messages";
import type { Model, ModelCall } from "../../core/model";
import { ProblemError } from "../../core/problem";
import type { ModelRequest } from "../../core/request";
import type { Scenario } from "../../core/scenario";
import { scriptPartOf } from "../../core/script-parts";
import { fillAll } from "../../core/variables";
import { waitAfter } from "../patience";
import { withUniqueIds } from "../unique-ids";
import { estimateUsage } from "../usage";
import { wait } from "../wait";
import { agentReply } from "./agent";
import { replyFrom, type ScriptedReply } from "./entry";
import { problemFor } from "./failures";
import { findRule } from "./rules";
import { isMidEntry, scriptedReply } from "./script";

const CHARACTERS_A_SECOND = 320;
const FRAME_MS = 30;
/** At normal speed, a short reply stays long enough to be seen and a long one does not drag. */
const SHORTEST_MS = 250;
const LONGEST_MS = 1000;

/** `speed` is read as the reply streams, so it can change in mid-run. Infinity answers at once. */
export function scriptedModel(scenario: Scenario, speed = (): number => Infinity): Model {
  return {
    async complete(request, call) {
      const reply = replyTo(scenario, request, call);
      if (reply.fails) await failFirst(reply, call, speed);

      const { message, truncated } = reply;
      if (speed() < Infinity) await stream(message, call, speed);

      return { message, truncated, usage: estimateUsage(request, message), origin: "scripted" };
    },
  };
}

function replyTo(scenario: Scenario, request: ModelRequest, call: ModelCall): ScriptedReply {
  if (call.script) return agentReply(scenario, request, call, call.script);

  const { purpose, expects } = request;
  const { lane, index, rules } = call;
  const { count, latest } = rules?.used() ?? { count: 0 };
  const place = { purpose, expects, lane, index: index - count };
  const mayUseRules = rules && scenario.rules && scriptPartOf(purpose) === "script" && !isMidEntry(scenario, place);
  if (!mayUseRules) return scriptedReply(scenario, place);

  const found = findRule(fillAll(scenario.rules ?? [], scenario.vars), request, { latest, tools: rules.tools });
  if (found) rules.onUse(found.use);

  // A script that was saved from a run may hold the very ids that rules make.
  const reply = found ? replyFrom(found.entry, "rule", call) : scriptedReply(scenario, place);
  return { ...reply, message: withUniqueIds(reply.message, request, new Set()) };
}

/** A retry records the wait that a live model would take. The script itself pauses no longer than for a reply. */
async function failFirst({ message, fails = [] }: ScriptedReply, call: ModelCall, speed: () => number): Promise<void> {
  for (const [retried, failure] of fails.entries()) {
    if (retried < (call.retried ?? 0)) continue;
    if (failure === "drop") await dropHalfway(message, call, speed);

    const problem = problemFor(failure, fails);
    const waitMs = waitAfter(problem, retried);
    if (waitMs === undefined) throw new ProblemError(problem);

    call.onRetry({ attempt: retried + 1, waitMs, problem });
    await wait(Math.min(waitMs, LONGEST_MS) / speed(), call.signal);
  }
}

async function dropHalfway(message: AssistantMessage, call: ModelCall, speed: () => number): Promise<void> {
  const half = beginningOf(message, Math.floor(lengthOf(message) / 2));

  if (speed() < Infinity) await stream(half, call, speed);
  call.onDraft(half);
}

async function stream(message: AssistantMessage, call: ModelCall, speed: () => number): Promise<void> {
  const length = lengthOf(message);
  const totalMs = Math.min(LONGEST_MS, Math.max(SHORTEST_MS, (1000 * length) / CHARACTERS_A_SECOND));

  for (let ms = 0; ms < totalMs; ms += FRAME_MS * speed()) {
    call.onDraft(beginningOf(message, Math.ceil((length * ms) / totalMs)));
    await wait(FRAME_MS, call.signal);
  }
}

function lengthOf({ content, calls }: AssistantMessage): number {
  return calls.reduce((sum, each) => sum + each.arguments.length, content.length);
}

function beginningOf(message: AssistantMessage, length: number): AssistantMessage {
  let left = length;
  const take = (text: string): string => {
    const taken = text.slice(0, Math.max(0, left));
    left -= text.length;
    return taken.replace(/[\uD800-\uDBFF]$/, "");
  };

  const content = take(message.content);
  const calls = message.calls.flatMap((call) => (left > 0 ? [{ ...call, arguments: take(call.arguments) }] : []));
  return { ...message, content, calls };
}
