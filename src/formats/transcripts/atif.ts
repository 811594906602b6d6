// ATIF, the Agent Trajectory Interchange Format.

import { asObject, asObjects, asText, asWritten, type JsonObject } from "../../core/json";
import type { ToolCall } from "../../core/messages";
import {
  callOf,
  otherFields,
  textOf,
  toolsOf,
  usageOf,
  type Entry,
  type ResultEntry,
} from "../../protocols/conversation";
import { restOfMessage, unread, unreadMessage } from "../../protocols/unread";
import { timeOf, type Importer } from "./transcript";

export const atif: Importer = {
  name: "atif",
  read(values) {
    const trajectories = asObjects(values.flat()).filter(
      ({ schema_version: version, steps }) =>
        asText(version).startsWith("ATIF") || asObjects(steps).some((step) => step.source === "agent"),
    );
    if (trajectories.length === 0) return undefined;

    return trajectories.map((each) => ({
      tools: toolsOf(asObject(each.agent).tool_definitions),
      entries: [
        ...otherFields(
          { ...each, ...asObject(each.agent) },
          "steps agent schema_version tool_definitions subagent_trajectories",
        ),
        ...asObjects(each.subagent_trajectories).map((inner) =>
          unread("subagent_trajectories", inner, asObjects(inner.steps).length),
        ),
        ...asObjects(each.steps).flatMap(entriesOf),
      ],
    }));
  },
};

function entriesOf(step: JsonObject): Entry[] {
  if (!["agent", "user", "system"].includes(asText(step.source))) return [unreadMessage(step)];

  const text = textOf(step.message);
  const metrics = asObject(step.metrics);

  const said: Entry =
    step.source === "agent"
      ? {
          kind: "reply",
          text,
          calls: asObjects(step.tool_calls).map((call) =>
            callOf(call.tool_call_id, call.function_name, call.arguments),
          ),
          reasoning: asText(step.reasoning_content),
          usage: usageOf(metrics.prompt_tokens, metrics.completion_tokens),
          model: asText(step.model_name),
          end: timeOf(step.timestamp),
        }
      : { kind: step.source === "user" ? "user" : "system", text };

  const results = asObjects(asObject(step.observation).results).map((result): ResultEntry => ({
    kind: "result",
    id: asText(result.source_call_id),
    text: textOf(result.content ?? result),
  }));

  const used = "step_id source message tool_calls reasoning_content metrics model_name timestamp observation";
  const calls = said.kind === "reply" ? said.calls : [];

  return [said, ...sharedAmong(calls, results, asWritten(step.step_id)), ...restOfMessage(step, used)];
}

/**
 * Results that name no call go to the calls in order. Fewer of them than calls stand for the whole batch, as a
 * terminal's screen does. The model saw that once, after every call had run, so the last call holds it and says so.
 */
function sharedAmong(calls: ToolCall[], results: ResultEntry[], step: string): ResultEntry[] {
  const named = results.filter(({ id }) => id);
  const unnamed = results.filter(({ id }) => !id);
  const answered = new Set(named.map(({ id }) => id));
  const waiting = calls.filter(({ id }) => !answered.has(id));
  if (unnamed.length === 0 || unnamed.length >= waiting.length) return results;

  const notice = `One observation stands for ${waiting.length} calls of ${step ? `step ${step}` : "this step"}.`;
  const shared = waiting.map(({ id, name }, index): ResultEntry => {
    const isLast = index === waiting.length - 1;
    const texts = isLast ? [`(${notice})`, ...unnamed.map(({ text }) => text)] : [`(${notice} It is under the last.)`];

    return { kind: "result", id, name, text: texts.join("\n") };
  });

  return [...named, ...shared];
}
