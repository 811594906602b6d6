// What a scenario scripts the model to reply.

import * as z from "zod";

const object = z.record(z.string(), z.json());

const scriptedCall = z.strictObject({
  tool: z.string().min(1),
  /** Text is sent as it is, which is how a script breaks its JSON. */
  args: z.union([object, z.string()]).optional(),
  id: z.string().min(1).optional(),
});

/** How an attempt at a reply fails: with this HTTP status, or with a connection that drops part of the way through. */
const failure = z.custom<number | "drop">(
  (value) => value === "drop" || (typeof value === "number" && Number.isInteger(value) && value >= 400 && value < 600),
  "expected drop, or an HTTP status from 400 to 599 without quotes",
);

const replyFields = z.strictObject({
  say: z.string().optional(),
  calls: z.array(scriptedCall).optional(),
  raw: z.string().optional(),
  reasoning: z.string().optional(),
  truncated: z.boolean().optional(),
  error: z.string().optional(),
  /** The first attempts at this reply fail in these ways. */
  fails: z.array(failure).optional(),
});

const failsOneWay = z.refine<z.infer<typeof replyFields>>(({ error, fails }) => error === undefined || !fails?.length, {
  path: ["fails"],
  error: "give either fails or error, since an entry with error has no reply to try again",
});

const scriptEntry = replyFields.check(failsOneWay);

/** A reply that is given whenever the request holds all that `when` names. */
export const scriptRule = replyFields
  .extend({
    when: z.strictObject({
      system: z.string().optional(),
      user: z.string().optional(),
      result: z.string().optional(),
      offers: z.string().optional(),
    }),
  })
  .check(failsOneWay);

/** The planner's replies are not checked here: the loop must meet a bad plan as it would from a real model. */
const plannerReply = z.union([object, z.string()]).optional();

const plannerEntry = z
  .strictObject({ create: plannerReply, evaluate: plannerReply, revise: plannerReply })
  .refine((entry) => Object.keys(entry).length === 1, "give exactly one of create, evaluate and revise");

/** The fields that hold replies, in a scenario and in a sub-agent. */
export const scriptFields = {
  script: z.array(scriptEntry).optional(),
  reflections: z.array(z.string()).optional(),
  summaries: z.array(z.string()).optional(),
  planner: z.array(plannerEntry).optional(),
  lanes: z.record(z.string(), z.array(scriptEntry)).optional(),
  /** Replies for a purpose that has no field above, by its name, or by "lane/name" in a lane. */
  replies: z.record(z.string(), z.array(scriptEntry)).optional(),
};

export type ScriptedCall = z.infer<typeof scriptedCall>;
export type ScriptedFailure = z.infer<typeof failure>;
export type ScriptEntry = z.infer<typeof scriptEntry>;
export type ScriptRule = z.infer<typeof scriptRule>;
