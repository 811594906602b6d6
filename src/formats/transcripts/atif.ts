// ATIF, the Agent Trajectory Interchange Format.

import { asObject, asObjects, asText, type JsonObject } from "../../core/json";
import { callOf, otherFields, textOf, toolsOf, usageOf, type Entry } from "../../protocols/conversation";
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
        ...otherFields({ ...each, ...asObject(each.agent) }, "steps agent schema_version tool_definitions"),
        ...asObjects(each.steps).flatMap(entriesOf),
      ],
    }));
  },
};

function entriesOf(step: JsonObject): Entry[] {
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

  const results = asObjects(asObject(step.observation).results).map((result): Entry => ({
    kind: "result",
    id: asText(result.source_call_id),
    text: textOf(result.content ?? result),
  }));

  const used = "step_id source message tool_calls reasoning_content metrics model_name timestamp observation";
  return [said, ...results, ...otherFields(step, used)];
}
