// Turns an action as a model wrote it into a call that a tool can take.

import { isObject, type JsonObject } from "../../core/json";
import type { ToolCall, ToolSpec } from "../../core/messages";
import { plainName } from "../../react-text/tool-name";

export function bindAction(
  action: { tool: string; input: JsonObject | string },
  tools: readonly ToolSpec[],
  id: string,
): ToolCall {
  const tool =
    tools.find(({ name }) => name === action.tool) ??
    tools.find(({ name }) => plainName(name) === plainName(action.tool));
  const name = tool?.name ?? action.tool;
  if (typeof action.input !== "string") return { id, name, arguments: JSON.stringify(action.input) };

  // Text that fits no parameter goes on as it is, for the pipeline to explain.
  const parameter = tool && onlyRequiredString(tool.parameters);
  const bound = parameter !== undefined && action.input !== "";
  return { id, name, arguments: bound ? JSON.stringify({ [parameter]: action.input }) : action.input };
}

function onlyRequiredString({ required, properties }: JsonObject): string | undefined {
  if (!isObject(properties)) return undefined;

  const names = Array.isArray(required) && required.length > 0 ? required : Object.keys(properties);
  const [name] = names;
  if (names.length !== 1 || typeof name !== "string") return undefined;

  const schema = properties[name];
  return isObject(schema) && schema.type === "string" ? name : undefined;
}
