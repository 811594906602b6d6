// Schemas for the values that events hold. Their types belong to the loops, tools and models that make them.

import * as z from "zod";
import type { FileChange } from "../core/files";
import type { HookOutcome } from "../core/hook";
import type { Json, JsonObject } from "../core/json";
import { assistantSchema, callSchema, messageSchema, resultSchema } from "../core/message-schema";
import type { AssistantMessage, ToolSpec } from "../core/messages";
import type { Reply, Retry, RuleUse, Usage } from "../core/model";
import type { DrawnNote, Note } from "../core/notes";
import type { Criterion, Plan, Step } from "../core/plan";
import { problemSchema as problem } from "../core/problem-schema";
import { ROLES } from "../core/purpose";
import type { DroppedSource, SourceInfo } from "../core/request";
import type { TestCase, TestFailure, TestReport } from "../core/sandbox";
import { scenarioSchema, type Scenario } from "../core/scenario";
import type { Defaults, LoopDefaults } from "../core/settings";
import type { StateChange } from "../core/state";
import { STATUS_OF, type Stop, type StopReason } from "../core/stop";
import type { Question, ToolDetails, ToolResult } from "../core/tool";
import { HOOK_NAMES } from "../core/vocabulary";
import type { RequestRecord, SourceRecord } from "./request-log";

/** A schema for every field, the optional ones too, so that the compiler points here when a type gains one. */
type Fields<Value> = { [Name in keyof Required<Value>]: z.ZodType<Value[Name]> };

function shaped<Value>(fields: Fields<Value>): z.ZodType<Value> {
  return z.object(fields as z.ZodRawShape) as z.ZodType as z.ZodType<Value>;
}

/** A union whose members are told apart by their `kind`. */
function kinds<Value extends { kind: string }>(shapes: Record<Value["kind"], z.ZodRawShape>): z.ZodType<Value> {
  const members = Object.entries<z.ZodRawShape>(shapes).map(([kind, shape]) =>
    z.object({ ...shape, kind: z.literal(kind) }),
  );
  return z.discriminatedUnion("kind", members as unknown as [z.ZodObject]) as z.ZodType as z.ZodType<Value>;
}

export const text = z.string();
export const texts = z.array(text);
export const count = z.int().min(0);
export const flag = z.literal(true).optional();

/** Whatever was parsed from JSON is JSON, however deep, so these look no further. */
const json = z.custom<Json>();
export const jsonObject: z.ZodType<JsonObject> = z.record(text, json);

const words = z.union([text, z.object({ en: text, zh: text })]);

/** A loop that this version does not know may have fields of its own. */
export const scenario: z.ZodType<Scenario> = scenarioSchema.loose();

const loopFields = { system: text, prompts: z.record(text, text), tools: texts, code: text.optional() };

export const loopDefaults = shaped<LoopDefaults>(loopFields);
export const defaults = shaped<Defaults>({
  ...loopFields,
  descriptions: z.record(text, text),
  skillFolders: texts.optional(),
});

export const stop = shaped<Stop>({
  reason: z.enum(Object.keys(STATUS_OF) as StopReason[]),
  answer: text.optional(),
  problem: problem.optional(),
});

export const changes = z.array(
  shaped<FileChange>({ path: text, content: z.union([text, z.null(), z.object({ base64: z.base64() })]) }),
);

export const hookOutcome = shaped<HookOutcome>({
  name: z.enum(HOOK_NAMES),
  output: json.optional(),
  problem: problem.optional(),
  notices: texts.optional(),
  ms: z.number(),
});

export const question = shaped<Question>({ text, choices: texts.optional() });

const sourceInfo: Fields<SourceInfo> = {
  key: text,
  kind: text,
  label: text.optional(),
  tokens: z.number(),
  priority: z.union([z.number(), z.literal("pinned")]),
};

export const source = shaped<SourceRecord>({
  ...sourceInfo,
  message: z.union([count, messageSchema]),
  wrap: z.tuple([text, text]).optional(),
});

export const request = shaped<RequestRecord>({
  purpose: text,
  role: z.enum(ROLES),
  title: words.optional(),
  expects: z.enum(["calls", "react", "json", "text"]),
  sends: z.enum(["list", "text"]).optional(),
  schema: z.union([jsonObject, z.literal("same")]).optional(),
  parts: z.array(z.union([z.tuple([count, count]), source])),
  tools: z.array(shaped<ToolSpec>({ name: text, description: text, parameters: jsonObject })).optional(),
  dropped: z
    .array(
      shaped<DroppedSource>({ ...sourceInfo, reason: z.enum(["over_budget", "switched_off", "hook", "summarised"]) }),
    )
    .optional(),
  budget: z.number().optional(),
  stop: texts.optional(),
  fresh: z.boolean().optional(),
  thread: count.optional(),
  line: count.optional(),
});

export const assistantMessage: z.ZodType<AssistantMessage> = assistantSchema.extend({ calls: z.array(callSchema) });

export const replyFields = {
  message: assistantMessage,
  truncated: z.boolean(),
  usage: shaped<Usage>({
    input: z.number(),
    output: z.number(),
    cached: z.number().optional(),
    reasoning: z.number().optional(),
    estimated: z.boolean(),
  }),
  origin: text,
  model: text.optional(),
  tokensPerSecond: z.number().optional(),
  warnings: z.array(problem).optional(),
} satisfies Fields<Reply>;

export const ruleUse = shaped<RuleUse>({ index: count, turn: count });

export const retryFields = { attempt: count, waitMs: z.number(), problem } satisfies Fields<Retry>;

const place = { file: text.optional(), line: z.number().optional() };

const testCase = shaped<TestCase>({
  name: text,
  file: text,
  status: z.enum(["passed", "failed", "skipped"]),
  failure: shaped<TestFailure>({
    ...place,
    message: text,
    expected: text.optional(),
    actual: text.optional(),
  }).optional(),
});

const testReport = shaped<TestReport>({
  ok: z.boolean(),
  passed: count,
  failed: count,
  skipped: count,
  tests: z.array(testCase),
  errors: z.array(z.object({ ...place, problem })),
  warnings: z.array(problem),
  output: text,
  exitCode: z.number().optional(),
});

const path = z.array(z.union([text, count]));

const stateChange = kinds<StateChange>({
  set: { path, value: json, was: json.optional() },
  delete: { path },
  splice: { path, at: count, removed: count, added: z.array(json) },
  push: { path, added: z.array(json) },
  append: { path, text },
});

export const resultFields = {
  message: resultSchema,
  problem: problem.optional(),
  neverRan: flag,
  byLoop: flag,
  details: kinds<ToolDetails>({
    file: { path: text },
    tests: { tree: text, report: testReport },
    command: { exitCode: z.number() },
    answer: {},
    skill: { name: text, resource: text.optional() },
    custom: {},
  }).optional(),
  changes: changes.optional(),
  state: z.array(stateChange).optional(),
  terminate: z.boolean().optional(),
  progress: texts.optional(),
  afterHook: hookOutcome.optional(),
  ms: z.number(),
} satisfies Fields<ToolResult>;

const step = shaped<Step>({
  id: text,
  title: text,
  dependsOn: texts,
  needs: text.optional(),
  textOnly: z.boolean().optional(),
  status: z.enum(["pending", "active", "done", "failed", "skipped", "blocked"]),
  evidence: texts,
  outcome: text.optional(),
});

const criterion = shaped<Criterion>({
  id: text,
  text,
  tests: z.enum(["pass", "fail"]).optional(),
  status: z.enum(["open", "passed", "lapsed"]),
  evidence: texts,
  provedOn: text.optional(),
});

const plan = shaped<Plan>({
  version: count,
  goal: text,
  reason: text.optional(),
  steps: z.array(step),
  criteria: z.array(criterion),
});

const parse = z.object({
  move: kinds({ action: { tool: text }, final: { answer: text }, unreadable: { problem } }),
  thought: text,
  repairs: texts,
  ranges: z.record(text, z.tuple([count, count])),
});

const drawnNotes = {
  parsed: { parse },
  refused: { problems: z.array(problem) },
  plan: { plan },
  warning: { problem },
  extra: { label: text, text },
  tools_changed: { added: texts, removed: texts },
};

const drawnNote = kinds<DrawnNote>(drawnNotes);
const ownNote = z.object({ kind: text.refine((kind) => !Object.hasOwn(drawnNotes, kind)), title: words.optional() });

export const note = z.union([drawnNote, ownNote]) as z.ZodType<Note>;
