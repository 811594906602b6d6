// The checks on a run: one for each thing that its scenario expects, and the verdict that follows from them.

import * as z from "zod";
import { messageSchema } from "./message-schema";
import { problemSchema } from "./problem-schema";

/** A question put to a model that is not the agent: a judge, or a simulated user. */
export const consultationSchema = z.object({
  messages: z.array(messageSchema),
  /** Absent if the call failed. */
  reply: z.string().optional(),
  /** The model's name, or else its kind. */
  model: z.string().optional(),
  tokens: z.number(),
  estimated: z.boolean(),
  ms: z.number(),
});

export const checkSchema = z.object({
  /** The field of `expect` that asks for it, or "output", "completed", "sandbox" or "user". */
  kind: z.string(),
  /** What is expected, with its variables filled: a text, a pattern, a call, a path. It may be empty. */
  subject: z.string(),
  /** "unjudged" says nothing about the agent: a judge, a simulated user or the sandbox could not do its part. */
  outcome: z.enum(["passed", "failed", "unjudged"]),
  /** Why it did not pass. */
  problem: problemSchema.optional(),
  /** What a pass does not say. */
  warnings: z.array(problemSchema).optional(),
  /** A judge's own words, for a pass too. */
  reason: z.string().optional(),
  asked: consultationSchema.optional(),
});

export type Consultation = z.infer<typeof consultationSchema>;
export type Check = z.infer<typeof checkSchema>;
