// Short ways to write the JSON Schema of a built-in tool.

import type { JsonObject } from "../core/json";

export function parameters(required: JsonObject, optional: JsonObject = {}): JsonObject {
  return { type: "object", properties: { ...required, ...optional }, required: Object.keys(required) };
}

export function text(description: string): JsonObject {
  return { type: "string", description };
}

export const filePath = text("Relative to the workspace's root");
