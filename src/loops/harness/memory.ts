// The harness's context: its history, and the sources that outrank it when the budget is short.

import type { Context, Turn } from "../../core/context";
import type { ToolResult } from "../../core/events";
import type { AssistantMessage, ToolMessage } from "../../core/messages";
import type { Plan } from "../../core/plan";
import { fill, type Problem } from "../../core/problem";
import { createSource, type ModelRequest, type Source } from "../../core/request";
import { Conversation } from "../conversation";
import { ToolWatch } from "../function-calling/tool-watch";
import { pinnedSources, replyEntry, resultEntry } from "../sources";
import { PROMPTS, SYSTEM } from "./prompts";
import { defuse, describePlan, describeSkills, markOff } from "./text";

const PRIORITY = { feedback: 100, plan: 99, answer: 98, skill: 96, resource: 94, catalogue: 90 };

export class Memory {
  private readonly conversation = new Conversation();
  private readonly toolWatch = new ToolWatch();
  private readonly extras = new Map<string, Source>();
  private fresh = false;
  /** Where the plan stood when the feedback was first sent. Once it has moved on, the feedback is no longer true. */
  private refusedAt = "";

  request(context: Context, { settings, tools, inputs }: Turn, plan: Plan): ModelRequest {
    for (const message of inputs) this.conversation.add({ kind: "input", message });
    this.toolWatch.announce(context, this.conversation, tools);

    const skills = tools.some(({ name }) => name === "load_skill") ? context.workspace().skills.found : [];
    if (skills.length > 0) this.hold("catalogue", `Call load_skill to use one of these:\n${describeSkills(skills)}`);
    else this.extras.delete("catalogue");

    this.hold("plan", describePlan(plan));
    if (this.fresh) this.refusedAt = progressOf(plan);
    else if (progressOf(plan) !== this.refusedAt) this.extras.delete("feedback");

    const pinned = pinnedSources(settings.system ?? SYSTEM, settings.task);
    const extras = [...this.extras.values()].sort((a, b) => Number(a.priority) - Number(b.priority));
    const fitted = this.conversation.fit({ settings, tools, pinned, extras });

    const { fresh } = this;
    this.fresh = false;
    return { purpose: "turn", expects: "calls", ...fitted, ...(fresh && { fresh }) };
  }

  remember(reply: AssistantMessage, results: readonly ToolResult[]): void {
    const messages = results.map((result, index) => this.file(result, reply.calls[index]?.arguments ?? ""));
    this.conversation.add(replyEntry(reply), ...messages.map(resultEntry));
  }

  refuse(context: Context, { settings }: Turn, problems: Problem[]): void {
    context.note({ kind: "refused", problems });

    const reasons = problems.map(({ message }) => message).join(" ");
    this.hold("feedback", fill(settings.prompts.feedback ?? PROMPTS.feedback, { problems: reasons }));
    this.fresh = true;
  }

  /** Skills and answers must outlast trimming, so they leave the history and a pointer stays. */
  private file({ message, details }: ToolResult, asked: string): ToolMessage {
    const pointer = (kind: string): ToolMessage => ({ ...message, content: `Done. See the ${kind} source.` });

    if (details?.kind === "answer") {
      this.hold("answer", `You asked: ${asked}\nThe user answered: ${message.content}`, message.callId);
      return pointer("answer");
    }
    if (details?.kind === "skill") {
      const kind = details.resource ? "resource" : "skill";
      this.hold(kind, message.content, [details.name, details.resource].filter(Boolean).join("/"));
      return pointer(kind);
    }

    const content = defuse(message.content);
    return content === message.content ? message : { ...message, content };
  }

  private hold(kind: keyof typeof PRIORITY, text: string, label?: string): void {
    const key = label ? `${kind}:${label}` : kind;
    const content = markOff({ kind, ...(label && { name: label }) }, text);
    if (this.extras.get(key)?.message.content === content) return;

    this.extras.set(
      key,
      createSource({ key, kind, label, priority: PRIORITY[kind], message: { role: "user", content } }),
    );
  }
}

function progressOf({ version, steps, criteria }: Plan): string {
  return [version, ...[...steps, ...criteria].map(({ status }) => status)].join();
}
