// Reads the planner's replies: JSON, perhaps after reasoning or inside a code fence.

import { jsonrepair } from "jsonrepair";
import * as z from "zod";
import type { Problem } from "../../core/problem";
import { problem } from "./problems";

const MOST_STEPS = 50;

/** Models number their steps, and write null for what they leave out. */
const id = z.union([z.string().min(1), z.number().transform(String)]);
const ids = z.array(id).default([]);

export const planReply = z.object({
  goal: z.string().optional(),
  criteria: z.array(z.object({ id, text: z.string() })).optional(),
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

export function readReply<Value>(text: string, schema: z.ZodType<Value>): { value: Value } | { problems: Problem[] } {
  const json = findObject(text);
  if (json === undefined) return { problems: [problem("planner_not_json")] };

  const parsed = schema.safeParse(json);
  if (parsed.success) return { value: parsed.data };

  const issues = parsed.error.issues.slice(0, 5);
  return {
    problems: issues.map(({ path, message }) =>
      problem("planner_bad_field", { field: path.join("."), reason: message }),
    ),
  };
}

function findObject(reply: string): unknown {
  const text = reply.split("</think>").at(-1) ?? "";
  const candidate = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);

  // Repair would also close a reply that was cut short, and half a plan is no plan.
  const braces = candidate.replace(/"(?:[^"\\]|\\.)*"/g, "");
  if (!candidate.startsWith("{") || braces.split("{").length !== braces.split("}").length) return undefined;

  try {
    return JSON.parse(jsonrepair(candidate), (_key, value: unknown) => value ?? undefined);
  } catch {
    return undefined;
  }
}
