// The harness's plan and how far it has got. Only the planner's checked verdicts move it.

import type { Context, Turn } from "../../core/context";
import type { ToolResult } from "../../core/events";
import type { AssistantMessage } from "../../core/messages";
import type { Plan, Step } from "../../core/plan";
import type { Problem } from "../../core/problem";
import type { Stop } from "../../core/stop";
import { missingProof } from "../coding/proof";
import { createPlan, flawsOf, openSteps, readySteps, revisePlan, revisionFlaws, withStep } from "../planning/plan";
import { askPlanner } from "../planning/planner";
import { problem } from "../planning/problems";
import { planReply, verdictReply } from "../planning/replies";
import { Evidence } from "./evidence";
import { PROMPTS } from "./prompts";
import { describePlan, describeSkills } from "./text";

export class Progress {
  plan: Plan = { version: 0, goal: "", steps: [], criteria: [] };
  private readonly evidence = new Evidence();

  get active(): Step | undefined {
    return this.plan.steps.find(({ status }) => status === "active");
  }

  /** Makes sure that there is a step to work on, or nothing left but to answer. */
  async advance(context: Context, turn: Turn): Promise<Stop | undefined> {
    const stop = this.plan.version === 0 ? await this.create(context, turn) : await this.reviseIfStuck(context, turn);
    if (stop || this.active || openSteps(this.plan).length === 0) return stop;

    const [next] = readySteps(this.plan);
    if (next) return void this.update(context, withStep(this.plan, next.id, { status: "active" }));

    const reason = this.plan.steps.flatMap(({ status, outcome }) => (status === "blocked" ? [outcome] : [])).join(" ");
    return { reason: "blocked_plan", problem: problem("plan_blocked", { reason }) };
  }

  async evaluate(
    context: Context,
    turn: Turn,
    reply: AssistantMessage,
    results: ToolResult[],
  ): Promise<Stop | undefined> {
    const step = this.active;
    if (!step || (results.length === 0 && !step.textOnly)) return undefined;

    this.evidence.add(step.id, reply, results);
    const answer = await askPlanner(context, turn, {
      purpose: "evaluate",
      prompts: PROMPTS,
      values: { plan: describePlan(this.plan), observations: this.evidence.describe(turn.settings, step.id) },
      schema: verdictReply,
      flaws: (verdict) => this.evidence.flawsOf(verdict, this.plan, step),
    });
    if (answer.stop) return answer.stop;

    this.update(context, this.evidence.apply(answer.value, this.plan, step));
    this.lapse(context);
    return answer.value.replan ? this.revise(context, turn, answer.value.replan) : undefined;
  }

  /** What still stands between the run and its end. */
  missing(context: Context, { tools }: Turn): Problem[] {
    this.lapse(context);
    const titles = openSteps(this.plan).map(({ title }) => title);
    const texts = this.plan.criteria.filter(({ status }) => status !== "passed").map(({ text }) => text);

    const workspace = context.workspace();
    const untested = workspace.changed && tools.some(({ name }) => name === "run_tests") && missingProof(workspace);

    return [
      ...(titles.length > 0 ? [problem("steps_open", { titles: titles.join("; ") })] : []),
      ...(texts.length > 0 ? [problem("criteria_unmet", { texts: texts.join("; ") })] : []),
      ...(untested ? [untested] : []),
    ];
  }

  private async create(context: Context, turn: Turn): Promise<Stop | undefined> {
    const { found, warnings } = context.workspace().skills;
    for (const warning of warnings) context.note({ kind: "warning", problem: warning });

    const task = [turn.settings.task, ...turn.inputs.map(({ content }) => content)].join("\n\n");
    const values = { task, skills: describeSkills(found) || "(none)" };
    const answer = await askPlanner(context, turn, {
      purpose: "create",
      prompts: PROMPTS,
      values,
      schema: planReply,
      flaws: flawsOf,
    });
    if (!answer.stop) this.update(context, createPlan(answer.value, turn.settings.task));

    return answer.stop;
  }

  /** With no step to work on, a new message or an unmet criterion needs one. */
  private async reviseIfStuck(context: Context, turn: Turn): Promise<Stop | undefined> {
    const missing = this.missing(context, turn);
    if (this.active || readySteps(this.plan).length > 0) return undefined;

    const said = turn.inputs.map(({ content }) => `The user said: ${content}`);
    const unmet = openSteps(this.plan).length === 0 ? missing.map(({ message }) => message) : [];
    const reason = [...said, ...unmet].join(" ");

    return reason ? this.revise(context, turn, reason) : undefined;
  }

  private async revise(context: Context, turn: Turn, reason: string): Promise<Stop | undefined> {
    const answer = await askPlanner(context, turn, {
      purpose: "revise",
      prompts: PROMPTS,
      values: { reason, plan: describePlan(this.plan), observations: this.evidence.describe(turn.settings) },
      schema: planReply,
      flaws: (draft) => revisionFlaws(this.plan, draft),
    });
    if (!answer.stop) this.update(context, revisePlan(this.plan, answer.value, reason));

    return answer.stop;
  }

  private lapse(context: Context): void {
    const isStale = ({ status, provedOn }: Plan["criteria"][number]): boolean =>
      status === "passed" && provedOn !== undefined && provedOn !== context.workspace().tree.id;
    if (!this.plan.criteria.some(isStale)) return;

    const criteria = this.plan.criteria.map((each) => (isStale(each) ? { ...each, status: "lapsed" as const } : each));
    this.update(context, { ...this.plan, criteria });
  }

  private update(context: Context, plan: Plan): void {
    if (plan !== this.plan) context.note({ kind: "plan", plan });
    this.plan = plan;
  }
}
