// Makes a built-in tool from a Zod shape, which gives both the JSON Schema that a model reads and its arguments' type.

import * as z from "zod";
import type { FileChange } from "../core/files";
import type { JsonObject } from "../core/json";
import type { Question, Tool, ToolEnvironment, ToolFiles, ToolOutput } from "../core/tool";

export type Arguments<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

export interface Definition<Shape extends z.ZodRawShape> extends Pick<
  Tool,
  "name" | "description" | "sequential" | "prepare"
> {
  parameters: Shape;
  question?(args: Arguments<Shape>): Question;
  preview?(args: Arguments<Shape>, files: ToolFiles): Promise<FileChange[]>;
  execute(args: Arguments<Shape>, environment: ToolEnvironment): ToolOutput | Promise<ToolOutput>;
}

/** Some tools are made anew for each run, and working out their schemas would be most of what starting one costs. */
const schemas = new WeakMap<z.ZodRawShape, JsonObject>();

export function defineTool<Shape extends z.ZodRawShape>(definition: Definition<Shape>): Tool {
  const parameters = schemas.get(definition.parameters) ?? jsonSchemaOf(definition.parameters);
  schemas.set(definition.parameters, parameters);

  // The engine checks every call against the JSON Schema before a tool sees it, so the arguments have their type.
  return { ...definition, parameters } as Tool;
}

/** Stored runs replay against this text, so its form is fixed here and does not follow Zod's. */
function jsonSchemaOf(shape: z.ZodRawShape): JsonObject {
  const { properties = {}, required = [] } = z.toJSONSchema(z.object(shape));
  const written = Object.entries(properties).map(([name, schema]) => [name, propertyOf(schema as JsonObject)] as const);

  return { type: "object", properties: Object.fromEntries(written), required };
}

function propertyOf({ type, items, description, ...constraints }: JsonObject): JsonObject {
  // Zod gives every integer this bound, which tells a model nothing.
  if (constraints.maximum === Number.MAX_SAFE_INTEGER) delete constraints.maximum;

  return { ...(type && { type }), ...(items && { items }), ...(description && { description }), ...constraints };
}
