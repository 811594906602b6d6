// The state of a plan-execute run: its plan, and what the user has added to the task.

import type { Context, Job, JobOutcome, Turn } from "../../core/context";
import { fillPrompt } from "../../core/loop";
import type { Plan, Step } from "../../core/plan";
import type { Purpose } from "../../core/purpose";
import type { ModelRequest } from "../../core/request";
import { isCompleted, type Stop } from "../../core/stop";
import { Chat } from "../function-calling/chat";
import { runChat } from "../function-calling/loop";
import { pinnedSources } from "../memory/sources";
import { createPlan, flawsOf, readySteps, skipDependantsOfFailures, withStep } from "../planning/plan";
import { askPlanner } from "../planning/planner";
import { problem } from "../planning/problems";
import { CREATE } from "../planning/purposes";
import { planReply } from "../planning/replies";
import { PLAN_SCHEMA } from "../planning/schemas";
import { PROMPTS } from "./prompts";

export const SYNTHESISE: Purpose = { purpose: "synthesise", role: "answer", title: { en: "Answer", zh: "答案" } };

export class Execution {
  private turn!: Turn;
  private plan: Plan = { version: 0, goal: "", steps: [], criteria: [] };
  /** What the user and the model have said since the task. */
  private readonly sinceTask: string[] = [];
  /** The ids of the calls that each step of this plan made, and that ran. */
  private readonly calls = new Map<string, string[]>();

  async makePlan(context: Context): Promise<Stop | undefined> {
    this.takeTurn(context);
    const answer = await askPlanner(context, this.turn, {
      purpose: CREATE,
      prompts: PROMPTS,
      values: { task: this.task },
      schema: PLAN_SCHEMA,
      accepts: planReply,
      flaws: flawsOf,
    });
    if (answer.stop) return answer.stop;

    const plan = createPlan({ ...answer.value, criteria: [] }, this.turn.settings.task, this.plan.version + 1);
    this.update(context, { ...plan, reason: this.turn.inputs.at(-1)?.content });
    return undefined;
  }

  startWave(context: Context): Step[] {
    this.takeTurn(context);

    const wave = readySteps(this.plan).slice(0, this.turn.settings.limits.maxParallelSteps);
    if (wave.length > 0)
      this.update(
        context,
        wave.reduce((plan, { id }) => withStep(plan, id, { status: "active" }), this.plan),
      );

    return wave;
  }

  jobFor({ id, title, dependsOn }: Step): Job {
    const results = resultsOf(this.plan.steps.filter((step) => dependsOn.includes(step.id)));
    const values = { task: this.task, goal: this.plan.goal, step: title, results };
    const chat = new Chat({ lane: id, task: (settings) => fillPrompt(PROMPTS, "step", settings, values) });

    const made: string[] = [];
    this.calls.set(id, made);
    const watched = (context: Context): Context => ({
      ...context,
      async tools(calls, options) {
        const batch = await context.tools(calls, options);
        made.push(...batch.results.filter(({ neverRan }) => !neverRan).map(({ message }) => message.callId));
        return batch;
      },
    });

    return { lane: id, run: (context) => runChat(watched(context), chat) };
  }

  /** Returns a stop only for a cancel. A failed step does not end the run. */
  finishWave(context: Context, wave: Step[], outcomes: JobOutcome[]): Stop | undefined {
    const plan = wave.reduce(
      (sofar, { id }, index) =>
        withStep(sofar, id, { ...resultOf(outcomes[index] as JobOutcome), evidence: this.calls.get(id) }),
      this.plan,
    );
    this.update(context, skipDependantsOfFailures(plan));

    return outcomes.find(({ stop }) => stop.reason === "cancelled")?.stop;
  }

  synthesisRequest(): ModelRequest {
    const values = { task: this.task, goal: this.plan.goal, results: resultsOf(this.plan.steps) };
    const text = fillPrompt(PROMPTS, "synthesise", this.turn.settings, values);
    const schema = this.turn.answerSchema;

    return { ...SYNTHESISE, expects: "text", sources: pinnedSources("", text), tools: [], ...(schema && { schema }) };
  }

  addAnswer(answer: string): void {
    this.sinceTask.push(`You answered: ${answer}`);
  }

  private get task(): string {
    return [this.turn.settings.task, ...this.sinceTask].join("\n\n");
  }

  private takeTurn(context: Context): void {
    this.turn = context.turn();
    this.sinceTask.push(...this.turn.inputs.map(({ content }) => `The user added: ${content}`));
  }

  private update(context: Context, plan: Plan): void {
    this.plan = plan;
    context.note({ kind: "plan", plan });
  }
}

function resultOf({ stop, conflicts }: JobOutcome): Pick<Step, "status" | "outcome"> {
  if (stop.reason === "cancelled") return { status: "blocked", outcome: "Cancelled." };
  if (!isCompleted(stop)) return { status: "failed", outcome: stop.problem?.message ?? stop.reason };
  if (conflicts.length === 0) return { status: "done", outcome: stop.answer };

  return { status: "failed", outcome: problem("step_conflict", { paths: conflicts.join(", ") }).message };
}

function resultsOf(steps: Step[]): string {
  return (
    steps.map(({ title, status, outcome = "" }) => `- ${title} [${status}] ${outcome}`.trim()).join("\n") || "(none)"
  );
}
