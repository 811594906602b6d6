// Reads the planner's replies: one JSON object, wherever it stands in the text.

import * as z from "zod";
import { canonical, type JsonObject } from "../../core/json";
import type { Problem } from "../../core/problem";
import { objectsIn } from "./find-json";
import { problem } from "./problems";

const MOST_STEPS = 50;

/** Models number their steps. */
const id = z.union([z.string().min(1), z.number().transform(String)]);
const ids = z.array(id).default([]);

/** A planner may use the word for something of its own, such as a list of files. That asks for nothing. */
const tests = z
  .preprocess((value) => (value === true ? "pass" : value), z.enum(["pass", "fail"]).optional())
  .catch(undefined);

export const planReply = z.object({
  goal: z.string().optional(),
  criteria: z.array(z.object({ id, text: z.string(), tests })).optional(),
  steps: z
    .array(
      z.object({
        id,
        title: z.string(),
        dependsOn: ids,
        needs: z.string().optional(),
        textOnly: z.boolean().optional(),
      }),
    )
    .max(MOST_STEPS),
});

const reason = z.union([z.string(), z.literal(false).transform(() => "")]).optional();

export const verdictReply = z.object({
  completed: z.boolean().default(false),
  evidence: ids,
  passed: ids,
  replan: reason,
  blocked: reason,
});

export type Verdict = z.infer<typeof verdictReply>;

/** A schema for an object, whose fields tell a reply from other JSON beside it. */
export type ReplyShape<Value> = z.ZodType<Value> & { shape: z.ZodRawShape };

export function readReply<Value>(text: string, schema: ReplyShape<Value>): { value: Value } | { problems: Problem[] } {
  const readings = candidatesIn(text, schema).map((each) => schema.safeParse(each));
  const [value, ...others] = readings.flatMap((each) => (each.success ? [each.data] : []));
  if (others.some((other) => canonical(other) !== canonical(value)))
    return { problems: [problem("planner_ambiguous")] };
  if (value !== undefined) return { value };

  const issues = readings.at(-1)?.error?.issues.slice(0, 5);
  if (!issues) return { problems: [problem("planner_not_json")] };

  return {
    problems: issues.map(({ path, message }) =>
      problem("planner_bad_field", { field: path.join("."), reason: message }),
    ),
  };
}

/** Every field may be optional, so `{}` is a candidate too. */
function candidatesIn(text: string, { shape }: ReplyShape<unknown>): JsonObject[] {
  const fields = Object.keys(shape);
  const objects = objectsIn(text, fields);
  if (objects.length === 1) return objects;

  return objects.filter((each) => Object.keys(each).length === 0 || fields.some((field) => field in each));
}
