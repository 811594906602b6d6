// An experiment: variants × scenarios × cases × repeats. docs/experiments.md describes each field.

import * as z from "zod";
import { checkSchema } from "./checks";
import { problemSchema } from "./problem-schema";
import { scenarioSchema } from "./scenario";

export const MOST_TRIALS = 50_000;

/** Who answers in one part: a connection by its name, or else the usual one, and what is set differently from it. */
const seat = z.strictObject({
  connection: z.string().min(1).optional(),
  model: z.string().min(1).optional(),
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.int().min(1).optional(),
  seed: z.int().optional(),
  reasoningEffort: z.string().optional(),
});

const overrides = scenarioSchema.pick({
  loop: true,
  code: true,
  system: true,
  prompts: true,
  limits: true,
  reflect: true,
});

const variant = overrides.extend({
  name: z.string().min(1),
  /** New descriptions, by the name of the tool. */
  descriptions: z.record(z.string(), z.string()).optional(),
  ...seat.shape,
  planner: seat.optional(),
});

export const experimentSchema = z.strictObject({
  title: z.string().optional(),
  /** Bundled names, files beside the experiment, or scenarios written in place. */
  scenarios: z.array(z.union([z.string().min(1), scenarioSchema])).min(1),
  /** Each scenario runs once for each of these, with its columns as variables. */
  cases: z.array(z.record(z.string(), z.json())).optional(),
  variants: z.array(variant).min(1),
  judge: seat.optional(),
  /** Plays a simulated user. Without it, the judge does. */
  user: seat.optional(),
  planner: seat.optional(),
  repeats: z.int().min(1).max(1000).default(1),
  concurrency: z.int().min(1).max(16).default(2),
  /** No run starts once this many tokens have been spent. */
  tokenCap: z.int().min(1).optional(),
});

export type Experiment = z.infer<typeof experimentSchema>;
export type Variant = z.infer<typeof variant>;
export type Seat = z.infer<typeof seat>;

const trialKeys = z.object({
  /** With `row`, the cell that it was run for, whatever has been edited since. */
  variant: z.string(),
  row: z.string(),
  /** All that the run depends on. */
  run: z.string(),
  /** All else that its verdict depends on. */
  checks: z.string(),
  /** What it shares with the other cases of its scenario and variant. */
  setup: z.string(),
});

export type TrialKeys = z.infer<typeof trialKeys>;

export const trialResultSchema = z.object({
  /** The trial's place among all of the experiment's. */
  index: z.int().min(0),
  /** "unreached" is the fault of a connection, a judge or the sandbox, so it counts neither for nor against a variant. */
  outcome: z.enum(["passed", "failed", "unreached"]),
  cause: problemSchema.optional(),
  /** What a pass does not say. */
  warnings: z.array(problemSchema).optional(),
  /** This and the next four are absent from the results of the first release. */
  keys: trialKeys.optional(),
  answer: z.string().nullable().optional(),
  vars: z.record(z.string(), z.json()).optional(),
  /** The names of the tools that were called, in order. */
  calls: z.array(z.string()).optional(),
  /** A judge's request stays in the run's journal. */
  checks: z.array(checkSchema.omit({ asked: true })).optional(),
  steps: z.number(),
  tokens: z.number(),
  /** What a judge and a simulated user spent. It counts towards the cap, and not among the variant's `tokens`. */
  asideTokens: z.number().optional(),
  estimated: z.boolean(),
  ms: z.number(),
  cost: z.number().optional(),
  /** Where the page keeps the run. */
  runId: z.string().optional(),
});

export type TrialResult = z.infer<typeof trialResultSchema>;
