// Asks the model to make, judge or revise a plan, and to repair a bad reply a bounded number of times.

import type { Context, Turn } from "../../core/context";
import type { JsonObject } from "../../core/json";
import { fillPrompt, type Prompt } from "../../core/loop";
import type { Problem, ProblemParams } from "../../core/problem";
import type { Purpose } from "../../core/purpose";
import { createSource, type Source } from "../../core/request";
import type { Settings } from "../../core/settings";
import type { Stop } from "../../core/stop";
import { pinnedSources, textEntry, type Entry } from "../memory/sources";
import { problem } from "./problems";
import { readReply, type ReplyShape } from "./replies";
import { loosened } from "./schemas";

export interface PlannerQuestion<Value> {
  purpose: Purpose;
  /** The loop's own. Among them are "repair", and "steering" if the loop passes any. */
  prompts: Record<string, Prompt>;
  values: ProblemParams;
  /** What the user has said since the task, if the prompt does not already hold it. */
  steering?: string[];
  /** What the default prompt asks for, to which a server may hold the model. */
  schema: JsonObject;
  accepts: ReplyShape<Value>;
  flaws(value: Value): Problem[];
}

export async function askPlanner<Value>(
  context: Context,
  { settings, tools }: Turn,
  { purpose, prompts, values, steering = [], schema: usual, accepts, flaws }: PlannerQuestion<Value>,
): Promise<{ stop: Stop } | { stop?: undefined; value: Value }> {
  const prompt = (name: string, filling: ProblemParams): string => fillPrompt(prompts, name, settings, filling);
  const toolList = tools.map(({ name, description }) => `- ${name}: ${description}`).join("\n") || "(none)";
  const question = pinnedSources("", prompt(purpose.purpose, { task: settings.task, tools: toolList, ...values }));

  const said = steering.length > 0 && prompt("steering", { messages: steering.map((text) => `- ${text}`).join("\n") });
  if (said) question.push(addition("steering", textEntry("input", said)));

  const schema = isEdited(prompts, purpose.purpose, settings) ? loosened(usual) : usual;

  let sources = question;
  for (let attempts = 1; ; attempts += 1) {
    const reply = await context.model({ ...purpose, expects: "json", schema, sources, tools: [] });
    if (reply.stop) return reply;

    const read = readReply(reply.truncated ? "" : reply.message.content, accepts);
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

function isEdited(declared: Record<string, Prompt>, name: string, { prompts }: Settings): boolean {
  return name in prompts && prompts[name] !== declared[name]?.text;
}

function addition(key: string, entry: Entry): Source {
  return createSource({ key, priority: "pinned", ...entry });
}
