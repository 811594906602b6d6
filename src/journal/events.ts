// The events of a journal, each defined once as a schema. A run is nothing more than a list of them.
// The page's first load takes only types from here, which keeps Zod out of it.

import * as z from "zod";
import { checkSchema, consultationSchema } from "../core/checks";
import { callSchema, userSchema } from "../core/message-schema";
import type { AssistantMessage } from "../core/messages";
import { problemSchema } from "../core/problem-schema";
import { SANDBOX_KINDS } from "../core/sandbox";
import { scenarioSchema, type SettingsPatch } from "../core/scenario";
import * as value from "./values";

const { count, flag, text, texts } = value;

/** `seq` is an event's place in its journal. `at` is milliseconds of running time, which stands still in a pause. */
const stamp = { seq: count, at: z.number() };

/** Gives a function that defines an event of one sort, from its type and its own fields. */
const sortOfEvent =
  <Common extends z.ZodRawShape>(common: Common) =>
  <Type extends string, Own extends z.ZodRawShape>(
    type: Type,
    own: Own,
  ): z.ZodObject<{ type: z.ZodLiteral<Type> } & Common & Own> =>
    z.object({ type: z.literal(type), ...common, ...own });

/** What comes from outside the loop. A lane takes it in at its next event, which a replay can repeat exactly. */
const input = sortOfEvent(stamp);

/** A call from a loop to its context. It is keyed by lane and ordinal, as lanes take turns in no fixed order. */
const effect = sortOfEvent({ ...stamp, lane: text, ordinal: count });

/** What became of the effect whose event has the number `of`. */
const sequel = sortOfEvent({ ...stamp, lane: text, of: count });

/** The place in the scenario's `user` list of an input that is scripted. */
const entry = count.optional();
/** The line of a user's own loop that made an effect. */
const line = count.optional();
const queue = z.enum(["steer", "followUp"]);
const phase = z.enum(["boot", "install"]);
const patch: z.ZodType<SettingsPatch> = scenarioSchema.loose().partial();

/** Marks a run that another agent made. Its requests are reconstructed. */
const imported = z.object({
  format: text,
  lacks: z.array(z.enum(["timings", "schemas", "results", "system", "usage"])),
});

/** What a loop is given, with the version of it that was run. */
const handover = { scenario: value.scenario, defaults: value.defaults, loopVersion: count };

export const eventSchema = z.discriminatedUnion("type", [
  input("run.started", {
    ...handover,
    sandbox: z.enum(SANDBOX_KINDS),
    date: text,
    imported: imported.optional(),
  }),
  // In a fork of an import, a loop takes over from the other agent.
  input("run.adopted", {
    ...handover,
    /** The ordinal of the main lane's first effect that is the loop's to make or to recall. */
    from: count,
    /** What the model had been sent by then. */
    history: z.array(value.source),
    /** How many entries of the scenario's `user` list had been said. */
    said: count,
  }),
  input("settings.changed", { patch, entry }),
  input("files.changed", { changes: value.changes }),
  // After a stop, this continues the run. `asked` is how a simulated user came to say it.
  input("input.queued", { queue, message: userSchema, entry, asked: consultationSchema.optional() }),
  input("input.withdrawn", { input: count }),
  input("cancel.requested", {}),
  // A simulated user has no more to say. With a `problem`, its model failed.
  input("user.left", { entry: count, asked: consultationSchema, problem: problemSchema.optional() }),
  // How the run, as it stood at its latest stop, met what its scenario expects.
  input("run.checked", { checks: z.array(checkSchema) }),

  // `largestBudget` is what the model's window allowed, if it was known.
  effect("turn.started", { inputs: z.array(count), largestBudget: count.optional() }),
  effect("model.requested", { request: value.request }),
  // A model call that a budget or a cancel kept from starting.
  effect("model.withheld", { stop: value.stop }),
  effect("tool.called", { call: callSchema, line }),
  effect("hook.ran", { outcome: value.hookOutcome }),
  effect("inbox.checked", { more: z.boolean() }),
  effect("note", { note: value.note, line }),
  // A user's own loop begins. Its clock goes on from `date`, in milliseconds, and its random numbers from `seed`.
  effect("program.started", { date: z.number(), seed: z.array(z.int()) }),
  // A limit, a cancel or a crash ended it. `logs` is what it had printed since its last call.
  effect("program.halted", {
    problem: problemSchema,
    logs: z.array(z.object({ id: count, name: z.literal("log"), args: text, line })),
  }),
  effect("wave.started", { lanes: texts }),
  effect("agent.stopped", { stop: value.stop }),
  effect("run.stopped", { stop: value.stop }),

  sequel("model.retried", value.retryFields),
  sequel("model.replied", {
    ...value.replyFields,
    ms: z.number(),
    firstTokenMs: z.number().optional(),
    wire: value.jsonObject.optional(),
    rule: value.ruleUse.optional(),
    edited: flag,
  }),
  sequel("model.failed", {
    ms: z.number(),
    stop: value.stop,
    partial: value.assistantMessage.optional(),
    wire: value.jsonObject.optional(),
    rule: value.ruleUse.optional(),
  }),
  sequel("tool.screened", { outcome: value.hookOutcome }),
  sequel("approval.asked", { preview: value.changes.optional() }),
  sequel("approval.answered", { approved: z.boolean(), reason: text.optional() }),
  sequel("question.asked", { question: value.question }),
  sequel("question.answered", { answer: text }),
  sequel("phase.started", { phase }),
  sequel("phase.finished", { phase, ok: z.boolean() }),
  // A sub-agent begins, in the lane of its `name` within this one. It leaves `reserved` calls for its caller's batch.
  sequel("agent.started", {
    name: text.min(1),
    task: text,
    loop: text,
    loopVersion: count,
    defaults: value.loopDefaults,
    reserved: count,
  }),
  sequel("tool.finished", { ...value.resultFields, edited: flag }),
  // `merged` lists the lanes whose changes were kept, in order.
  sequel("wave.finished", { merged: texts }),
]);

export type JournalEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends JournalEvent["type"]> = Extract<JournalEvent, { type: Type }>;

export type Queue = z.infer<typeof queue>;
export type Imported = z.infer<typeof imported>;

/** An event as it is given to the writer, which stamps it and keys it. */
type Unwritten<Event> = Event extends unknown ? Omit<Event, "seq" | "at" | "lane" | "ordinal" | "of"> : never;

export type Input = Unwritten<Exclude<JournalEvent, { lane: string }>>;
export type Effect = Unwritten<Extract<JournalEvent, { ordinal: number }>>;
export type Sequel = Unwritten<Extract<JournalEvent, { of: number }>>;

/** Work in progress, shown as it happens and never journalled. */
export type LiveUpdate = { of: number; draft: AssistantMessage } | { of: number; progress: string };
