// An experiment: variants × scenarios × repeats. docs/experiments.md describes each field.

import * as z from "zod";
import { problemSchema } from "./problem-schema";
import { scenarioSchema } from "./scenario";

export const MOST_TRIALS = 10_000;

const variant = scenarioSchema.pick({ loop: true, system: true, prompts: true, limits: true, reflect: true }).extend({
  name: z.string().min(1),
  /** New descriptions, by the name of the tool. */
  descriptions: z.record(z.string(), z.string()).optional(),
  model: z.string().min(1).optional(),
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.int().min(1).optional(),
  seed: z.int().optional(),
  reasoningEffort: z.string().optional(),
});

export const experimentSchema = z.strictObject({
  title: z.string().optional(),
  /** Bundled names, files beside the experiment, or scenarios written in place. */
  scenarios: z.array(z.union([z.string().min(1), scenarioSchema])).min(1),
  variants: z.array(variant).min(1),
  repeats: z.int().min(1).max(1000).default(1),
  concurrency: z.int().min(1).max(16).default(2),
  /** No run starts once this many tokens have been spent. */
  tokenCap: z.int().min(1).optional(),
});

export type Experiment = z.infer<typeof experimentSchema>;
export type Variant = z.infer<typeof variant>;

export const trialResultSchema = z.object({
  /** The trial's place among all of the experiment's. */
  index: z.int().min(0),
  /** "unreached" is the fault of the connection or the sandbox, so it counts neither for nor against a variant. */
  outcome: z.enum(["passed", "failed", "unreached"]),
  cause: problemSchema.optional(),
  /** What a pass does not say. */
  warnings: z.array(problemSchema).optional(),
  steps: z.number(),
  tokens: z.number(),
  estimated: z.boolean(),
  ms: z.number(),
  cost: z.number().optional(),
  /** Where the page keeps the run. */
  runId: z.string().optional(),
});

export type TrialResult = z.infer<typeof trialResultSchema>;
