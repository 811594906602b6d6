// What a scenario expects of its run.

import * as z from "zod";
import { STATUS_OF, type StopReason } from "./stop";

const texts = z.union([z.string(), z.array(z.string())]);
const count = z.int().min(0);

const expectedCall = z.union([
  z.string(),
  z.strictObject({
    tool: z.string(),
    /** Some of the arguments; the call may have more. */
    args: z.record(z.string(), z.json()).optional(),
    ok: z.boolean().optional(),
    outputContains: texts.optional(),
  }),
]);

const expectedFile = z.union([
  z.string(),
  z.null(),
  z.strictObject({ contains: texts.optional(), lacks: texts.optional() }),
]);

export const expectations = z.strictObject({
  stopReason: z.enum(Object.keys(STATUS_OF) as StopReason[]).optional(),
  answerContains: texts.optional(),
  answerLacks: texts.optional(),
  /** After trimming. */
  answerEquals: z.string().optional(),
  /** Regular expressions. */
  answerMatches: texts.optional(),
  /** The answer, parsed, has at least this. */
  answerJson: z.json().optional(),
  /** Bodies of async functions of `answer`, `calls`, `files` and `vars`. Only `true` passes. */
  code: texts.optional(),
  /** Statements about the answer, which a model judges. */
  rubric: texts.optional(),
  called: z.array(expectedCall).optional(),
  /** As `called`, and in this order, though other calls may come between. */
  calledInOrder: z.array(expectedCall).optional(),
  notCalled: z.array(expectedCall).optional(),
  maxSteps: count.optional(),
  maxToolCalls: count.optional(),
  maxTokens: count.optional(),
  /** By path: the whole text, a description of it, or null for a file that must not exist. */
  files: z.record(z.string(), expectedFile).optional(),
  /** Checked by running the tests again on the final files. */
  testsPass: z.boolean().optional(),
});

export type Expectations = z.infer<typeof expectations>;
export type ExpectedCall = z.infer<typeof expectedCall>;
