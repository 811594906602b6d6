// Turns the user's `plan`, `note` and `console.log` into notes for the panels.

import * as z from "zod";
import type { Context } from "../../core/context";
import { asWritten, type Json } from "../../core/json";
import type { Note } from "../../core/notes";
import { sameStep, type Plan, type Step } from "../../core/plan";
import type { ProgramCall } from "../../core/program";
import { cutMiddle } from "../../core/shorten";
import { flawsOf } from "../planning/plan";
import type { Memory } from "./memory";
import { argumentsIn } from "./misuse";
import { problem } from "./problems";

const MOST_STEPS = 50;
const KEPT_OF_A_TEXT = 4000;

const id = z.union([z.string(), z.number()]).transform(String);
const text = z.string().transform((whole) => cutMiddle(whole, KEPT_OF_A_TEXT));

const stepsSchema = z
  .array(
    z.object({
      id,
      title: text,
      dependsOn: z.array(id).default([]),
      status: z.enum(["pending", "active", "done", "failed", "skipped", "blocked"]).default("pending"),
      outcome: text.optional(),
    }),
  )
  .max(MOST_STEPS);

/** A call that draws nothing is left alone. */
export function draw(context: Context, memory: Memory, call: ProgramCall): void {
  const written = (): string => cutMiddle(asWritten(argumentsIn(call)[0]), KEPT_OF_A_TEXT);

  if (call.name === "log") context.note({ kind: "code.log", title: "console.log", text: written() }, call.line);
  if (call.name === "note")
    context.note({ kind: "code.note", title: { en: "Note", zh: "备注" }, text: written() }, call.line);
  if (call.name === "plan") context.note(planNote(memory, argumentsIn(call)[0]), call.line);
}

/** A plan is only a picture, so one that cannot be drawn does not end the run. */
function planNote(memory: Memory, written: Json | undefined): Note {
  const { data, error } = stepsSchema.safeParse(written);
  if (!data)
    return {
      kind: "warning",
      problem: problem("own_bad_plan", { reason: z.prettifyError(error).split("\n").slice(0, 2).join("") }),
    };

  const steps = data.map((step): Step => ({ ...step, evidence: [] }));
  const [flaw] = flawsOf({ steps });
  if (flaw) return { kind: "warning", problem: flaw };

  memory.plan = { version: versionAfter(memory.plan, steps), goal: memory.tasks?.latest ?? "", steps, criteria: [] };
  return { kind: "plan", plan: memory.plan };
}

function versionAfter(before: Plan | undefined, steps: Step[]): number {
  const isKept = (step: Step): boolean =>
    before?.steps.some((old) => old.id === step.id && sameStep(old, step)) ?? false;
  const isSamePlan = steps.length === before?.steps.length && steps.every(isKept);

  return (before?.version ?? 0) + (isSamePlan ? 0 : 1);
}
