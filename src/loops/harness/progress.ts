// The harness's plan and how far it has got. Only test runs and the planner's checked verdicts move it.

import type { Context, Turn } from "../../core/context";
import type { AssistantMessage } from "../../core/messages";
import type { Plan, Step } from "../../core/plan";
import type { Problem } from "../../core/problem";
import type { Stop } from "../../core/stop";
import type { ToolResult } from "../../core/tool";
import { missingProof } from "../coding/proof";
import { createPlan, flawsOf, openSteps, readySteps, revisePlan, revisionFlaws, withStep } from "../planning/plan";
import { askPlanner } from "../planning/planner";
import { problem } from "../planning/problems";
import { CREATE, EVALUATE, REVISE } from "../planning/purposes";
import { planReply, verdictReply, type Verdict } from "../planning/replies";
import { provablePlanSchema, revisionSchema, verdictSchema } from "../planning/schemas";
import { canRunTests, reviewed, unprovable } from "./criteria";
import { Evidence } from "./evidence";
import { PROMPTS } from "./prompts";
import { describePlan, describeSkills } from "./text";

export class Progress {
  plan: Plan = { version: 0, goal: "", steps: [], criteria: [] };
  private readonly evidence = new Evidence();
  /** All that the user has said since the task. */
  private readonly steering: string[] = [];

  get active(): Step | undefined {
    return this.plan.steps.find(({ status }) => status === "active");
  }

  /** Makes sure that there is a step to work on, or nothing left but to answer. */
  async prepareStep(context: Context, turn: Turn): Promise<Stop | undefined> {
    this.steering.push(...turn.inputs.map(({ content }) => content));

    const stop =
      this.plan.version === 0 ? await this.create(context, turn) : await this.reviseIfOutOfSteps(context, turn);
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
      purpose: EVALUATE,
      prompts: PROMPTS,
      values: { plan: describePlan(this.plan), observations: this.evidence.describe(turn.settings, step.id) },
      steering: this.steering,
      schema: verdictSchema(this.plan, this.evidence.callIdsOf(turn.settings, step.id)),
      accepts: verdictReply,
      flaws: (verdict) => this.evidence.flawsOf(verdict, this.plan, step),
    });
    if (answer.stop) return answer.stop;

    this.update(context, this.evidence.apply(answer.value, this.plan, step));
    this.recheckCriteria(context);
    this.noteOverruled(context, answer.value);
    return answer.value.replan ? this.revise(context, turn, answer.value.replan) : undefined;
  }

  /** What still stands between the run and its end. */
  checkWhatIsMissing(context: Context, { tools }: Turn): Problem[] {
    this.recheckCriteria(context);
    const titles = openSteps(this.plan).map(({ title }) => title);
    const texts = this.plan.criteria.filter(({ status }) => status !== "passed").map(({ text }) => text);

    const workspace = context.workspace();
    const untested = workspace.changed && canRunTests(tools) && missingProof(workspace);

    return [
      ...(titles.length > 0 ? [problem("steps_open", { titles: titles.join("; ") })] : []),
      ...(texts.length > 0 ? [problem("criteria_unmet", { texts: texts.join("; ") })] : []),
      ...(untested ? [untested] : []),
    ];
  }

  private async create(context: Context, turn: Turn): Promise<Stop | undefined> {
    const { found, warnings } = context.workspace().skills;
    for (const warning of warnings) context.note({ kind: "warning", problem: warning });

    const task = [turn.settings.task, ...this.steering].join("\n\n");
    const values = { task, skills: describeSkills(found) || "(none)" };
    const answer = await askPlanner(context, turn, {
      purpose: CREATE,
      prompts: PROMPTS,
      values,
      schema: provablePlanSchema(canRunTests(turn.tools)),
      accepts: planReply,
      flaws: (draft) => [...flawsOf(draft), ...unprovable(draft, turn.tools)],
    });
    if (!answer.stop) this.update(context, createPlan(answer.value, turn.settings.task));

    return answer.stop;
  }

  /** With no step to work on, a new message or an unmet criterion needs one. */
  private async reviseIfOutOfSteps(context: Context, turn: Turn): Promise<Stop | undefined> {
    const missing = this.checkWhatIsMissing(context, turn);
    if (this.active || readySteps(this.plan).length > 0) return undefined;

    const said = turn.inputs.map(({ content }) => `The user said: ${content}`);
    const unmet = openSteps(this.plan).length === 0 ? missing.map(({ message }) => message) : [];
    const reason = [...said, ...unmet].join(" ");

    return reason ? this.revise(context, turn, reason) : undefined;
  }

  private async revise(context: Context, turn: Turn, reason: string): Promise<Stop | undefined> {
    const answer = await askPlanner(context, turn, {
      purpose: REVISE,
      prompts: PROMPTS,
      values: { reason, plan: describePlan(this.plan), observations: this.evidence.describe(turn.settings) },
      steering: this.steering,
      schema: revisionSchema(this.plan),
      accepts: planReply,
      flaws: (draft) => [...revisionFlaws(this.plan, draft), ...unprovable(draft, turn.tools)],
    });
    if (!answer.stop) this.update(context, revisePlan(this.plan, answer.value, reason));

    return answer.stop;
  }

  private recheckCriteria(context: Context): void {
    const criteria = this.plan.criteria.map((each) => reviewed(each, context.workspace()));
    const hasChanged = criteria.some((each, index) => each !== this.plan.criteria[index]);

    if (hasChanged) this.update(context, { ...this.plan, criteria });
  }

  private noteOverruled(context: Context, { passed }: Verdict): void {
    for (const { id, text, tests, status } of this.plan.criteria) {
      if (tests && status !== "passed" && passed.includes(id)) {
        context.note({ kind: "warning", problem: problem("criterion_overruled", { text }) });
      }
    }
  }

  private update(context: Context, plan: Plan): void {
    if (plan !== this.plan) context.note({ kind: "plan", plan });
    this.plan = plan;
  }
}
