// Checks the events of a run that comes from outside, so that no panel meets a shape that it cannot show.

import * as z from "zod";
import { LACKS } from "../core/events";
import { assistantSchema, callSchema, messageSchema, resultSchema, userSchema } from "../core/message-schema";
import { SANDBOX_KINDS } from "../core/sandbox";
import { scenarioSchema } from "../core/scenario";
import { STATUS_OF } from "../core/stop";

const text = z.string();
const texts = z.array(text);
const count = z.int().min(0);
const ms = z.number();
const object = z.record(text, z.unknown());

const problem = z.object({ code: text, message: text, params: z.record(text, z.union([text, z.number()])) });
const stop = z.object({ reason: z.enum(Object.keys(STATUS_OF)), answer: text.optional(), problem: problem.optional() });
const changes = z.array(z.object({ path: text, content: z.union([text, z.null(), z.object({ base64: z.base64() })]) }));
const hook = z.object({ name: text, ms, problem: problem.optional(), notices: texts.optional() });
const phase = z.enum(["boot", "install"]);

const sourceInfo = z.object({
  key: text,
  kind: text,
  label: text.optional(),
  tokens: ms,
  priority: z.union([ms, z.literal("pinned")]),
});
const source = sourceInfo.extend({ message: z.union([count, messageSchema]), wrap: z.tuple([text, text]).optional() });

const request = z.object({
  purpose: z.enum(["turn", "reflect", "create", "evaluate", "revise", "synthesise"]),
  expects: z.enum(["calls", "react", "json", "text"]),
  parts: z.array(z.union([z.tuple([count, count]), source])),
  tools: z.array(z.object({ name: text, description: text, parameters: object })).optional(),
  dropped: z.array(sourceInfo.extend({ reason: z.enum(["over_budget", "switched_off", "hook"]) })).optional(),
  budget: ms.optional(),
});

const failure = z.object({
  message: text,
  expected: text.optional(),
  actual: text.optional(),
  file: text.optional(),
  line: ms.optional(),
});
const report = z.object({
  ok: z.boolean(),
  passed: count,
  failed: count,
  skipped: count,
  output: text,
  warnings: z.array(problem),
  tests: z.array(
    z.object({ name: text, file: text, status: z.enum(["passed", "failed", "skipped"]), failure: failure.optional() }),
  ),
  errors: z.array(z.object({ problem })),
});

const step = z.object({
  id: text,
  title: text,
  dependsOn: texts,
  evidence: texts,
  outcome: text.optional(),
  needs: text.optional(),
  status: z.enum(["pending", "active", "done", "failed", "skipped", "blocked"]),
});
const criterion = z.object({ id: text, text, evidence: texts, status: z.enum(["open", "passed", "lapsed"]) });
const plan = z.object({
  version: count,
  goal: text,
  reason: text.optional(),
  steps: z.array(step),
  criteria: z.array(criterion),
});

/** A union whose members are told apart by one field. */
function variants(tag: string, shapes: Record<string, z.ZodRawShape>): z.ZodType {
  const members = Object.entries(shapes).map(([name, shape]) => z.object({ ...shape, [tag]: z.literal(name) }));
  return z.discriminatedUnion(tag, members as [z.ZodObject]);
}

const move = variants("kind", { action: { tool: text }, final: { answer: text }, unreadable: { problem } });

const note = variants("kind", {
  parsed: { parse: z.object({ move, thought: text, repairs: texts, ranges: z.record(text, z.tuple([count, count])) }) },
  refused: { problems: z.array(problem) },
  plan: { plan },
  warning: { problem },
  extra: { label: text, text },
  tools_changed: { added: texts, removed: texts },
});

const details = variants("kind", {
  file: { path: text },
  answer: {},
  skill: { name: text },
  custom: {},
  tests: { tree: text, report },
  command: { exitCode: ms },
});

const input = { seq: count, at: ms };
const effect = { ...input, lane: text, ordinal: count };
const sequel = { ...input, lane: text, of: count };

export const eventSchema = variants("type", {
  "run.started": {
    ...input,
    scenario: scenarioSchema,
    loopVersion: count,
    sandbox: z.enum(SANDBOX_KINDS),
    date: text,
    imported: z.object({ format: text, lacks: z.array(z.enum(LACKS)) }).optional(),
  },
  "settings.changed": { ...input, patch: scenarioSchema.partial() },
  "files.changed": { ...input, changes },
  "input.queued": { ...input, queue: z.enum(["steer", "followUp"]), message: userSchema },
  "input.withdrawn": { ...input, input: count },
  "cancel.requested": input,

  "turn.started": { ...effect, inputs: z.array(count) },
  "model.requested": { ...effect, request },
  "model.withheld": { ...effect, stop },
  "tool.called": { ...effect, call: callSchema },
  "hook.ran": { ...effect, outcome: hook },
  "inbox.checked": { ...effect, more: z.boolean() },
  note: { ...effect, note },
  "wave.started": { ...effect, lanes: texts },
  "run.stopped": { ...effect, stop },

  "model.retried": { ...sequel, attempt: count, waitMs: ms, problem },
  "model.replied": {
    ...sequel,
    ms,
    message: assistantSchema.extend({ calls: z.array(callSchema) }),
    model: text.optional(),
    origin: z.enum(["scripted", "live", "human", "imported"]),
    usage: z.object({ input: ms, output: ms, estimated: z.boolean() }),
    warnings: z.array(problem).optional(),
  },
  "model.failed": { ...sequel, ms, stop, partial: assistantSchema.optional() },
  "tool.screened": { ...sequel, outcome: hook },
  "approval.asked": { ...sequel, preview: changes.optional() },
  "approval.answered": { ...sequel, approved: z.boolean(), reason: text.optional() },
  "question.asked": { ...sequel, question: z.object({ text, choices: texts.optional() }) },
  "question.answered": { ...sequel, answer: text },
  "phase.started": { ...sequel, phase },
  "phase.finished": { ...sequel, phase, ok: z.boolean() },
  "tool.finished": {
    ...sequel,
    ms,
    message: resultSchema,
    problem: problem.optional(),
    details: details.optional(),
    changes: changes.optional(),
    progress: texts.optional(),
    afterHook: hook.optional(),
  },
  "wave.finished": { ...sequel, merged: texts },
});
