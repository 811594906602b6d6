// The harness's context: its history, and the sources that outrank it when the budget is short.

import type { Context, Turn } from "../../core/context";
import { fillPrompt } from "../../core/loop";
import type { AssistantMessage, ToolMessage } from "../../core/messages";
import type { Plan } from "../../core/plan";
import type { Problem } from "../../core/problem";
import { createSource, turnRequest, USER_ANSWERED, type ModelRequest, type Source } from "../../core/request";
import type { ToolResult } from "../../core/tool";
import { Compactor } from "../memory/compactor";
import { ContextWindow } from "../memory/context-window";
import { Conversation } from "../memory/conversation";
import { pinnedSources, replyEntry, resultEntry } from "../memory/sources";
import { ToolWatch } from "../memory/tool-watch";
import { openSteps } from "../planning/plan";
import { PROMPTS } from "./prompts";
import { defuse, describePlan, describeSkills, markOff } from "./text";

const PRIORITY = { feedback: 100, plan: 99, answer: 98, skill: 96, resource: 94, catalogue: 90 };

export class Briefing {
  private readonly conversation = new Conversation();
  private readonly compactor = new Compactor(this.conversation, new ContextWindow(this.conversation), defuse);
  private readonly toolWatch = new ToolWatch();
  private readonly extras = new Map<string, Source>();
  private fresh = false;
  /** Where the plan stood when the feedback was first sent. Once it has moved on, the feedback is no longer true. */
  private refusedAt = "";

  async request(context: Context, { settings, tools, inputs, answerSchema }: Turn, plan: Plan): Promise<ModelRequest> {
    this.conversation.push(...inputs);
    this.toolWatch.announce(context, this.conversation, tools);

    const skills = tools.some(({ name }) => name === "load_skill") ? context.workspace().skills.found : [];
    if (skills.length > 0)
      this.setExtra("catalogue", `Call load_skill to use one of these:\n${describeSkills(skills)}`);
    else this.extras.delete("catalogue");

    this.setExtra("plan", describePlan(plan));
    if (this.fresh) this.refusedAt = progressOf(plan);
    else if (progressOf(plan) !== this.refusedAt) this.extras.delete("feedback");

    const pinned = pinnedSources(settings.system, settings.task);
    const extras = [...this.extras.values()].sort((a, b) => Number(a.priority) - Number(b.priority));
    const fitted = await this.compactor.fit(context, { settings, tools, pinned, extras });

    const { fresh } = this;
    this.fresh = false;

    const schema = isAnswerNext(plan) ? answerSchema : undefined;
    return turnRequest({ expects: "calls", ...fitted, ...(fresh && { fresh }), ...(schema && { schema }) });
  }

  remember(reply: AssistantMessage, results: readonly ToolResult[]): void {
    const entries = results.map((result, index) => ({
      ...resultEntry(defused(result.message)),
      movedTo: this.copyToExtra(result, reply.calls[index]?.arguments ?? ""),
    }));
    this.conversation.addExchange(replyEntry(reply), ...entries);
  }

  refuse(context: Context, { settings }: Turn, problems: Problem[]): void {
    context.note({ kind: "refused", problems });

    const reasons = problems.map(({ message }) => message).join(" ");
    this.setExtra("feedback", fillPrompt(PROMPTS, "feedback", settings, { problems: reasons }));
    this.fresh = true;
  }

  /** Skills and answers must outlast trimming, so each gets a source of its own. */
  private copyToExtra({ message, details }: ToolResult, asked: string): Source | undefined {
    if (details?.kind === "answer") {
      return this.setExtra("answer", `You asked: ${asked}${USER_ANSWERED}${message.content}`, message.callId);
    }
    if (details?.kind !== "skill") return undefined;

    const label = [details.name, details.resource].filter(Boolean).join("/");
    return this.setExtra(details.resource ? "resource" : "skill", message.content, label);
  }

  private setExtra(kind: keyof typeof PRIORITY, text: string, label?: string): Source {
    const key = label ? `${kind}:${label}` : kind;
    const content = markOff({ kind, ...(label && { name: label }) }, text);
    const held = this.extras.get(key);
    if (held?.message.content === content) return held;

    const source = createSource({ key, kind, label, priority: PRIORITY[kind], message: { role: "user", content } });
    this.extras.set(key, source);
    return source;
  }
}

function defused(message: ToolMessage): ToolMessage {
  const content = defuse(message.content);
  return content === message.content ? message : { ...message, content };
}

function progressOf({ version, steps, criteria }: Plan): string {
  return [version, ...[...steps, ...criteria].map(({ status }) => status)].join();
}

/** The reply that finishes a last step which needs no tools is the run's answer too. */
function isAnswerNext(plan: Plan): boolean {
  const open = openSteps(plan);
  return open.length <= 1 && open.every(({ textOnly }) => textOnly);
}
