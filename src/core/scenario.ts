// A scenario: a task, a workspace, settings and a script. docs/scenarios.md describes each field.

import * as z from "zod";
import { expectations } from "./expectations";
import { SANDBOX_KINDS } from "./sandbox";
import { plannerEntry, scriptEntry, userEntry } from "./script";
import { LIMIT_RANGES, type Limits } from "./limits";
import { HOOK_NAMES, LOOP_NAMES, PROMPT_NAMES, TOOL_NAME } from "./vocabulary";

const recordedResult = z.strictObject({
  id: z.string().optional(),
  args: z.record(z.string(), z.json()),
  result: z.string(),
  isError: z.boolean().optional(),
});

const toolDefinition = z.strictObject({
  name: z.string().regex(TOOL_NAME, "use 1 to 64 letters, digits, underscores and hyphens"),
  description: z.string().optional(),
  parameters: z.record(z.string(), z.json()).optional(),
  /** The body of an async function of `args`. Without this, `result` or `recorded`, the entry rewords a built-in tool. */
  code: z.string().optional(),
  result: z.json().optional(),
  /** Results from another system, found by their arguments. For any other call, the user is asked. */
  recorded: z.array(recordedResult).optional(),
  /** Makes any batch that calls this tool run in call order. */
  sequential: z.boolean().optional(),
  /** Asks to end the run once this tool has succeeded. */
  terminate: z.boolean().optional(),
});

const limits = z.strictObject(
  Object.fromEntries(
    Object.entries(LIMIT_RANGES).map(([name, { min, max }]) => [name, z.int().min(min).max(max).optional()]),
  ) as Record<keyof Limits, z.ZodOptional<z.ZodInt>>,
);

const queueMode = z.enum(["one-at-a-time", "all"]).optional();
const heading = { title: z.string().optional(), description: z.string().optional() };

export const scenarioSchema = z.strictObject({
  ...heading,
  /** The title and description in Simplified Chinese. */
  zh: z.strictObject(heading).optional(),
  loop: z.enum(LOOP_NAMES).optional(),
  sandbox: z.enum(SANDBOX_KINDS).optional(),
  task: z.string().regex(/\S/, "say what the agent should do"),
  system: z.string().optional(),
  prompts: z.partialRecord(z.enum(PROMPT_NAMES), z.string()).optional(),
  files: z.record(z.string(), z.union([z.string(), z.strictObject({ base64: z.base64() })])).optional(),
  /** True protects tests and their configuration from the agent. A list of globs protects those files too. */
  protect: z.union([z.boolean(), z.array(z.string().min(1))]).optional(),
  tools: z.array(z.union([z.string(), toolDefinition])).optional(),
  policy: z.record(z.string(), z.enum(["allow", "ask", "deny"])).optional(),
  execution: z.enum(["parallel", "sequential"]).optional(),
  queues: z.strictObject({ steer: queueMode, followUp: queueMode }).optional(),
  hooks: z.partialRecord(z.enum(HOOK_NAMES), z.string()).optional(),
  reflect: z.boolean().optional(),
  limits: limits.optional(),
  /** Keys of context sources to keep from the model. */
  sourcesOff: z.array(z.string()).optional(),
  script: z.array(scriptEntry).optional(),
  reflections: z.array(z.string()).optional(),
  planner: z.array(plannerEntry).optional(),
  lanes: z.record(z.string(), z.array(scriptEntry)).optional(),
  user: z.array(userEntry).optional(),
  expect: expectations.optional(),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type ToolDefinition = z.infer<typeof toolDefinition>;
