// Asks the model to make, judge or revise a plan, and to repair a bad reply a bounded number of times.

import type { Context, Turn } from "../../core/context";
import { fillPrompt, type Prompt } from "../../core/loop";
import type { Problem, ProblemParams } from "../../core/problem";
import type { Purpose } from "../../core/purpose";
import { createSource, type Source } from "../../core/request";
import type { Stop } from "../../core/stop";
import { pinnedSources, textEntry, type Entry } from "../memory/sources";
import { problem } from "./problems";
import { readReply, type ReplySchema } from "./replies";

export interface PlannerQuestion<Value> {
  purpose: Purpose;
  /** The loop's own. Among them are "repair", and "steering" if the loop passes any. */
  prompts: Record<string, Prompt>;
  values: ProblemParams;
  /** What the user has said since the task, if the prompt does not already hold it. */
  steering?: string[];
  schema: ReplySchema<Value>;
  flaws(value: Value): Problem[];
}

export async function askPlanner<Value>(
  context: Context,
  { settings, tools }: Turn,
  { purpose, prompts, values, steering = [], schema, flaws }: PlannerQuestion<Value>,
): Promise<{ stop: Stop } | { stop?: undefined; value: Value }> {
  const prompt = (name: string, filling: ProblemParams): string => fillPrompt(prompts, name, settings, filling);
  const toolList = tools.map(({ name, description }) => `- ${name}: ${description}`).join("\n") || "(none)";
  const question = pinnedSources("", prompt(purpose.purpose, { task: settings.task, tools: toolList, ...values }));

  const said = steering.length > 0 && prompt("steering", { messages: steering.map((text) => `- ${text}`).join("\n") });
  if (said) question.push(addition("steering", textEntry("input", said)));

  let sources = question;
  for (let attempts = 1; ; attempts += 1) {
    const reply = await context.model({ ...purpose, expects: "json", sources, tools: [] });
    if (reply.stop) return reply;

    const read = readReply(reply.truncated ? "" : reply.message.content, schema);
    const problems = "problems" in read ? read.problems : flaws(read.value);
    if ("value" in read && problems.length === 0) return read;

    context.note({ kind: "refused", problems });
    const reason = problems.map(({ message }) => message).join(" ");
    if (attempts > settings.limits.maxRetries) {
      return { stop: { reason: "invalid_model_output", problem: problem("planner_gave_up", { attempts, reason }) } };
    }

    const repair = textEntry("feedback", prompt("repair", { reply: reply.message.content, problems: reason }));
    sources = [...question, addition("repair", repair)];
  }
}

function addition(key: string, entry: Entry): Source {
  return createSource({ key, priority: "pinned", ...entry });
}
