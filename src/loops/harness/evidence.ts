// What really happened, against which the planner's verdicts are checked.

import type { AssistantMessage } from "../../core/messages";
import type { Criterion, Plan, Step } from "../../core/plan";
import type { Problem } from "../../core/problem";
import type { Settings } from "../../core/settings";
import { estimateTokens } from "../../core/tokens";
import type { ToolResult } from "../../core/tool";
import { withStep } from "../planning/plan";
import { problem } from "../planning/problems";
import type { Verdict } from "../planning/replies";
import { markOff } from "./text";

interface Observation {
  /** Absent from a reply that made no call. */
  callId?: string;
  text: string;
  tokens: number;
}

export class Evidence {
  private readonly results = new Map<string, ToolResult>();
  private readonly byStep = new Map<string, Observation[]>();
  private latestStep = "";

  add(step: string, reply: AssistantMessage, results: readonly ToolResult[]): void {
    const texts = results.map(({ message }, index) =>
      markOff({ id: message.callId }, `${message.name} ${reply.calls[index]?.arguments}\n${message.content}`),
    );
    if (results.length === 0) texts.push(markOff({ kind: "reply" }, reply.content));

    const observations = this.byStep.get(step) ?? [];
    observations.push(
      ...texts.map((text, index) => ({ callId: results[index]?.message.callId, text, tokens: estimateTokens(text) })),
    );
    this.byStep.set(step, observations);
    this.latestStep = step;

    for (const result of results) this.results.set(result.message.callId, result);
  }

  /** Only those that `describe` shows, or the journal would hold a longer list with every turn. */
  callIdsOf(settings: Settings, step: string): string[] {
    return this.shown(settings, step)
      .map(({ callId }) => callId)
      .filter((id) => id !== undefined);
  }

  describe(settings: Settings, step = this.latestStep): string {
    return (
      this.shown(settings, step)
        .map(({ text }) => text)
        .join("\n") || "(none)"
    );
  }

  flawsOf({ completed, evidence, passed }: Verdict, plan: Plan, step: Step): Problem[] {
    const claims = completed || passed.length > 0;
    // A call that never ran may well be why a step is blocked, but it proves no claim.
    const unrun = claims ? evidence.filter((id) => this.results.get(id)?.neverRan) : [];

    return [
      ...evidence.filter((id) => !this.results.has(id)).map((id) => problem("evidence_unknown", { id })),
      ...unrun.map((id) => problem("evidence_never_ran", { id })),
      ...passed
        .filter((id) => !plan.criteria.some((each) => each.id === id))
        .map((id) => problem("criterion_unknown", { id })),
      ...(claims && evidence.length === 0 && !step.textOnly ? [problem("evidence_missing")] : []),
    ];
  }

  /** The planner has no say in a criterion that asks for a test result. */
  apply({ completed, evidence, passed, blocked }: Verdict, before: Plan, step: Step): Plan {
    const proof = { status: "passed" as const, evidence, provedOn: this.testedTree(evidence) };
    const isPassed = ({ id, tests }: Criterion): boolean => !tests && passed.includes(id);
    const criteria = before.criteria.map((each) => (isPassed(each) ? { ...each, ...proof } : each));
    const plan = before.criteria.some(isPassed) ? { ...before, criteria } : before;

    if (blocked) return withStep(plan, step.id, { status: "blocked", evidence, outcome: blocked });
    return completed ? withStep(plan, step.id, { status: "done", evidence }) : plan;
  }

  /** All of a step's observations, unless they outgrow the context budget. The newest is always there. */
  private shown({ limits }: Settings, step: string): Observation[] {
    const observations = this.byStep.get(step) ?? [];
    let room = limits.contextTokens;
    const tooOld = observations.findLastIndex(({ tokens }) => (room -= tokens) < 0);

    return observations.slice(Math.min(tooOld + 1, observations.length - 1));
  }

  /** A failing run proves that there was a bug, which no later edit undoes. Only a pass can lapse. */
  private testedTree(evidence: string[]): string | undefined {
    const details = evidence.map((id) => this.results.get(id)?.details);
    return details.flatMap((each) => (each?.kind === "tests" && each.report.ok ? [each.tree] : [])).at(-1);
  }
}
