// A scenario: a task, a workspace, settings and a script. docs/scenarios.md describes each field.

import * as z from "zod";
import { agentSchema } from "./agent";
import { expectations } from "./expectations";
import { LIMIT_RANGES, type Limits } from "./limits";
import { packagesSchema } from "./packages";
import { SANDBOX_KINDS } from "./sandbox";
import { scriptFields, scriptRule } from "./script";
import { HOOK_NAMES, TOOL_NAME } from "./vocabulary";

const recordedResult = z.strictObject({
  id: z.string().optional(),
  args: z.record(z.string(), z.json()),
  /** Without one, the call is known but its result is not, so the user is asked. */
  result: z.string().optional(),
  isError: z.boolean().optional(),
});

const toolDefinition = z.strictObject({
  name: z.string().regex(TOOL_NAME, "use 1 to 64 letters, digits, underscores and hyphens"),
  description: z.string().optional(),
  parameters: z.record(z.string(), z.json()).optional(),
  /** The body of an async function of `args`. Without this, `result`, `recorded` or `agent`, the entry rewords a built-in tool. */
  code: z.string().optional(),
  result: z.json().optional(),
  /** Results from another system, found by their arguments. For any other call, the user is asked. */
  recorded: z.array(recordedResult).optional(),
  agent: agentSchema.optional(),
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

const agentPart = z.strictObject({
  ...heading,
  /** The title and description in Simplified Chinese. */
  zh: z.strictObject(heading).optional(),
  loop: z.string().optional(),
  /** The source of the loop named "custom". */
  code: z.string().optional(),
  sandbox: z.enum(SANDBOX_KINDS).optional(),
  vars: z.record(z.string(), z.json()).optional(),
  task: z.string().regex(/\S/, "say what the agent should do"),
  system: z.string().optional(),
  prompts: z.record(z.string(), z.string()).optional(),
  /** A JSON Schema that the answer is asked to follow, and is checked against. */
  output: z.strictObject({ schema: z.record(z.string(), z.json()) }).optional(),
  files: z.record(z.string(), z.union([z.string(), z.strictObject({ base64: z.base64() })])).optional(),
  /** Names the packages that were imported with the files. They are kept apart. */
  packages: packagesSchema.optional(),
  /** True protects tests and their configuration from the agent. A list of globs protects those files too. */
  protect: z.union([z.boolean(), z.array(z.string().min(1))]).optional(),
  tools: z.array(z.union([z.string(), toolDefinition])).optional(),
  policy: z.record(z.string(), z.enum(["allow", "ask", "deny"])).optional(),
  execution: z.enum(["parallel", "sequential"]).optional(),
  queues: z.strictObject({ steer: queueMode, followUp: queueMode }).optional(),
  hooks: z.partialRecord(z.enum(HOOK_NAMES), z.string()).optional(),
  reflect: z.boolean().optional(),
  /** Has the model summarise old turns that no longer fit, instead of dropping them. */
  compact: z.boolean().optional(),
  limits: limits.optional(),
  /** Keys of context sources to keep from the model. */
  sourcesOff: z.array(z.string()).optional(),
  rules: z.array(scriptRule).optional(),
  ...scriptFields,
});

/** The fields that may change during a run. */
const settingsPatch = agentPart
  .pick({
    task: true,
    system: true,
    prompts: true,
    protect: true,
    tools: true,
    policy: true,
    execution: true,
    queues: true,
    hooks: true,
    reflect: true,
    compact: true,
    limits: true,
    sourcesOff: true,
  })
  .partial();

const USER_ACTIONS = ["steer", "followUp", "approve", "deny", "answer", "continue", "change", "simulate"] as const;
export const MOST_SIMULATED_TURNS = 20;

const userEntry = z
  .strictObject({
    steer: z.string().min(1).optional(),
    followUp: z.string().min(1).optional(),
    /** New settings. Each field given replaces the old one whole. */
    change: settingsPatch.optional(),
    /** The turn during which `steer` or `followUp` is typed, or after which `change` is made. Zero, the default, is before the first. */
    turn: z.int().min(0).optional(),
    approve: z.literal(true).optional(),
    deny: z.string().optional(),
    answer: z.string().optional(),
    /** The plan step whose approval or question this answers, or whose turns a `change` counts. */
    lane: z.string().optional(),
    continue: z.string().min(1).optional(),
    /** Who a model is to play, once the run has stopped. It sends at most `turns` messages. */
    simulate: z.string().min(1).optional(),
    turns: z.int().min(1).max(MOST_SIMULATED_TURNS).optional(),
  })
  .refine(
    (entry) => USER_ACTIONS.filter((action) => entry[action] !== undefined).length === 1,
    `give exactly one of ${USER_ACTIONS.join(", ")}`,
  );

export const scenarioSchema = agentPart.extend({
  user: z.array(userEntry).optional(),
  expect: expectations.optional(),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type SettingsPatch = z.infer<typeof settingsPatch>;
export type UserEntry = z.infer<typeof userEntry>;
export type ToolDefinition = z.infer<typeof toolDefinition>;
