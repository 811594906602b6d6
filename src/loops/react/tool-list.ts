// Describes tools in a prompt, one argument a line. Shown a JSON Schema, a small model sends it back as the input.

import { asObject, isObject, type Json, type JsonObject } from "../../core/json";
import type { ToolSpec } from "../../core/messages";
import { fillTemplate, type Vars } from "../../core/variables";

/** A run from before there was a `template` showed each schema whole, and replays only if it still does. */
export function listTools(tools: readonly ToolSpec[], template: string | undefined, vars?: Vars): string {
  const entryFor = ({ name, description, parameters }: ToolSpec): string =>
    template === undefined
      ? `${name}: ${description}\nInput: ${JSON.stringify(parameters)}`
      : fillTemplate(template, vars, { name, description, arguments: listArguments(parameters) });

  return tools.map(entryFor).join("\n\n");
}

/** A schema that says more than a list can is given whole, so that a model is never told less than it is held to. */
function listArguments(schema: JsonObject): string {
  const { type = "object", properties = {}, required = [], ...others } = schema;
  const fitsList =
    type === "object" &&
    Object.keys(others).length === 0 &&
    isObject(properties) &&
    Object.values(properties).every(isObject) &&
    Array.isArray(required) &&
    required.every((name) => typeof name === "string" && Object.hasOwn(properties, name));
  if (!fitsList) return `Its input must fit this JSON Schema: ${JSON.stringify(schema)}`;

  const lines = Object.entries(properties).map(([name, each]) => lineFor(name, each, required.includes(name)));
  return lines.join("\n") || "- no arguments";
}

function lineFor(name: string, schema: Json, isRequired: boolean): string {
  const { description, ...keywords } = asObject(schema);
  const facts = Object.entries(keywords).map(([keyword, value]) =>
    keyword === "type" && typeof value === "string" ? value : `${keyword} ${JSON.stringify(value)}`,
  );
  const line = `- ${JSON.stringify(name)} (${[...facts, isRequired ? "required" : "optional"].join(", ")})`;

  return typeof description === "string" ? `${line}: ${description}` : line;
}
