// What a model is told of the built-in tools and their arguments. A journal keeps it, so a better wording breaks no run.

import { asObject, asText } from "../core/json";
import type { ToolSpec } from "../core/messages";
import type { Defaults } from "../core/settings";

type Descriptions = Defaults["descriptions"];

export function descriptionsOf(tools: readonly ToolSpec[]): Descriptions {
  const entries = tools.flatMap(({ name, description, parameters }) => [
    [name, description],
    ...Object.entries(asObject(parameters.properties)).map(([argument, schema]) => [
      `${name}.${argument}`,
      asText(asObject(schema).description),
    ]),
  ]);

  return Object.fromEntries(entries.filter(([, text]) => text)) as Descriptions;
}

/** A tool that is newer than the descriptions keeps its own. */
export function describedBy<Spec extends ToolSpec>(descriptions: Descriptions, tool: Spec): Spec {
  const { name, parameters } = tool;
  const description = descriptions[name];
  if (description === undefined) return tool;

  const properties = Object.entries(asObject(parameters.properties)).map(([argument, schema]) => {
    const text = descriptions[`${name}.${argument}`];
    const { description: unused, ...undescribed } = asObject(schema);

    return [argument, text === undefined ? undescribed : { ...asObject(schema), description: text }] as const;
  });
  return { ...tool, description, parameters: { ...parameters, properties: Object.fromEntries(properties) } };
}
