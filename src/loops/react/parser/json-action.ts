// Reads an action written as one JSON object, as LangChain's chat agents and tool-calling models do.

import { isObject, type JsonObject } from "../../../core/json";
import { problem } from "../problems";
import { unreadable, type Directive } from "./directive";
import { inputFrom } from "./input";
import type { JsonMark } from "./marks";
import { directiveFor, isPlaceholder } from "./move";
import { matchAt } from "./text";

const KEY_PAIRS = [
  ["action", "action_input"],
  ["tool", "tool_input"],
  ["name", "arguments"],
  ["tool_name", "parameters"],
] as const;

const OPENS_AS_ACTION = /\{+\s*["']?(?:action|thought)["']?\s*:/iy;

/** After an `Action:` label the object is `announced`, and a name alone is enough. */
export function readJsonAction(text: string, mark: JsonMark, announced: boolean): Directive | undefined {
  const { json, brace, end } = mark;

  if (json.status !== "read") {
    const meant = announced || matchAt(OPENS_AS_ACTION, text, brace);
    return meant ? unreadable(problem(`react_${json.status}_input`)) : undefined;
  }

  const fields = isObject(json.value) ? withPlainKeys(json.value) : {};
  const keys = KEY_PAIRS.find(([name, input]) => name in fields && (announced || input in fields));
  const name = keys && fields[keys[0]];
  if (!keys || typeof name !== "string" || isPlaceholder(name.trim())) return undefined;

  const value = fields[keys[1]] ?? fields.parameters ?? fields.args ?? fields.input ?? null;
  const directive = directiveFor(name.trim(), undefined, { ...inputFrom(value, [brace, json.end]), end });

  return {
    ...directive,
    repairs: ["json_action", ...(json.strict ? [] : ["loose_json" as const]), ...directive.repairs],
    ...(typeof fields.thought === "string" && { thought: fields.thought }),
  };
}

function withPlainKeys(object: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key.toLowerCase().replace(" ", "_"), value]));
}
