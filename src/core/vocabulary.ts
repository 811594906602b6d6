// The names that a scenario may use, for code that must check them without importing the tools.

import { isObject, type JsonObject } from "./json";

export const HOOK_NAMES = [
  "beforeToolCall",
  "afterToolCall",
  "prepareRequest",
  "transformContext",
  "convertToLlm",
  "finishTurn",
] as const;
export type HookName = (typeof HOOK_NAMES)[number];

export const TOOL_NAME = /^[\w-]{1,64}$/;

export const BUILT_IN_TOOLS = [
  "list_files",
  "view_file",
  "search_files",
  "replace_in_file",
  "write_file",
  "delete_file",
  "run_tests",
  "bash",
  "ask_user",
  "load_skill",
  "read_skill_resource",
] as const;
export type BuiltInTool = (typeof BUILT_IN_TOOLS)[number];

export function isBuiltIn(name: string): name is BuiltInTool {
  return (BUILT_IN_TOOLS as readonly string[]).includes(name);
}

export function toolName(entry: string | { name: string }): string {
  return typeof entry === "string" ? entry : entry.name;
}

/** Whether the entry is a tool of its own, and not a built-in one reworded. */
export function isOwnTool(tool: Partial<Record<"code" | "result" | "recorded" | "agent", unknown>>): boolean {
  return [tool.code, tool.result, tool.recorded, tool.agent].some((each) => each !== undefined);
}

export function isObjectSchema({ type = "object", properties = {}, required = [] }: JsonObject = {}): boolean {
  return type === "object" && isObject(properties) && Array.isArray(required);
}
