// Answers an agent from a scenario's rules and script. Each conversation has a place of its own in the script.

import { MAIN_LANE } from "../../core/lanes";
import type { RuleUse } from "../../core/model";
import type { Problem } from "../../core/problem";
import { TURN } from "../../core/purpose";
import type { Source } from "../../core/request";
import type { Scenario } from "../../core/scenario";
import type { ScriptEntry, ScriptRule } from "../../core/script";
import { fillAll } from "../../core/variables";
import { replyFrom } from "../../models/scripted/entry";
import { findRule } from "../../models/scripted/rules";
import { entriesAt } from "../../models/scripted/script";
import { refusal, type AgentRequest, type Exchange, type Failure, type Outcome } from "../exchange";
import { problem } from "../problems";
import type { Answerer } from "./answerer";
import { misconductIn } from "./conduct";
import { placeOfStranger } from "./stranger";

/** Where a conversation stands once an exchange has been answered. */
interface Place {
  /** How many of the script's replies it has had. */
  used: number;
  /** How many of its replies came from rules. */
  ruled: number;
  latestRule?: RuleUse;
  /** Set if the exchange took an entry of the script: how many that has in the request's manner. */
  total?: number;
}

/** One conversation's way through the script. */
interface Play {
  given: Set<number>;
  /** Those of the given entries whose reply arrived. */
  answered: Set<number>;
  total: number;
}

const expectsOf = ({ isReact }: AgentRequest): "react" | "calls" => (isReact ? "react" : "calls");

export class ScriptAnswerer implements Answerer {
  readonly isStrict = true;
  private readonly rules: ScriptRule[];
  private readonly places = new WeakMap<Exchange, Place>();

  constructor(readonly scenario: Scenario) {
    this.rules = fillAll(scenario.rules ?? [], scenario.vars);
  }

  answer(exchange: Exchange): Outcome {
    const { previous, request } = exchange;
    const part = { purpose: TURN.purpose, lane: MAIN_LANE, expects: expectsOf(request) };
    const entries = entriesAt(this.scenario, part);
    const { used, ruled, latestRule } = (previous && this.places.get(previous)) ?? {
      used: placeOfStranger(request, entries),
      ruled: 0,
    };

    const found = entries[used]?.isSequel ? undefined : this.ruleFor(exchange, latestRule);
    if (found) {
      this.places.set(exchange, { used, ruled: ruled + 1, latestRule: found.use });
      return outcomeOf(exchange, found.entry, used + ruled, found.use);
    }

    const entry = entries[used];
    if (!entry) {
      this.places.set(exchange, { used, ruled });
      return refusal(problem("agent_past_script").message);
    }

    this.places.set(exchange, { used: used + 1, ruled, total: entries.length });
    return outcomeOf(exchange, entry, used);
  }

  shortfalls(exchanges: Exchange[]): Problem[] {
    const misconduct = exchanges.flatMap((exchange) => misconductIn(exchange, this.scenario));
    const { plays, repeats } = this.playsOf(exchanges);
    const { length: total = 0 } = this.scenario.script ?? [];
    if (plays.size === 0 && total > 0) return [...misconduct, problem("agent_skipped_script", { total })];

    const unfinished = [...plays].flatMap(([number, { given, total }]) =>
      given.size < total ? problem("agent_left_script", { number, used: given.size, total }) : [],
    );
    const hint = unfinished.length > 0 && plays.size > 1 ? [problem("agent_began_again", { count: plays.size })] : [];
    return [...repeats.slice(0, 1), ...misconduct, ...unfinished.slice(0, 1), ...hint];
  }

  clients(exchanges: Exchange[]): number[] {
    return [...this.playsOf(exchanges).plays.keys()];
  }

  /** By conversation, which of the script's replies it has been given. */
  private playsOf(exchanges: Exchange[]): { plays: Map<number, Play>; repeats: Problem[] } {
    const plays = new Map<number, Play>();
    const repeats: Problem[] = [];

    for (const exchange of exchanges) {
      const { number, conversation, outcome } = exchange;
      const { used: entry = 0, total } = this.places.get(exchange) ?? {};
      if (total === undefined) continue;

      const play = plays.get(conversation) ?? { given: new Set<number>(), answered: new Set<number>(), total };
      plays.set(conversation, play);
      if (outcome?.kind === "answer" && play.answered.has(entry))
        repeats.push(problem("agent_repeated_reply", { number, entry }));
      if (outcome?.kind === "answer") play.answered.add(entry);
      if (outcome?.kind === "answer" || (outcome && this.mayEndAt(outcome))) play.given.add(entry);
    }

    return { plays, repeats };
  }

  /** A failure stands for its entry if it is the entry's own `error`, or the scenario expects the agent to give up. */
  private mayEndAt(failure: Failure): boolean {
    const { expect, script = [] } = this.scenario;
    return (
      expect?.stopReason === "model_error" ||
      (failure.status === 400 && script.some(({ error }) => error === failure.reason))
    );
  }

  private ruleFor({ request, results = [] }: Exchange, latest?: RuleUse): ReturnType<typeof findRule> {
    if (this.rules.length === 0) return undefined;

    // A ReAct agent has its results and its tools only in its prose.
    const { messages, tools, isReact } = request;
    const sources = [...messages, ...(isReact ? results : [])].map((message): Source => ({
      key: "",
      kind: "input",
      priority: 0,
      tokens: 0,
      message,
    }));
    const named = this.rules.flatMap(({ when }) => when.offers ?? []);
    const inProse = isReact ? named.filter((name) => messages.some(({ content }) => content.includes(name))) : [];

    const asked = { ...TURN, expects: expectsOf(request), sources, tools };
    return findRule(this.rules, asked, { latest, tools: inProse });
  }
}

function outcomeOf({ failures }: Exchange, entry: ScriptEntry, index: number, rule?: RuleUse): Outcome {
  if (entry.error !== undefined) return { kind: "failure", status: 400, reason: entry.error };

  const { message, truncated, fails = [] } = replyFrom(entry, rule ? "rule" : "call", { lane: MAIN_LANE, index });
  const status = fails[failures];
  if (!status) return { kind: "answer", message, truncated, origin: "scripted", rule };

  return {
    kind: "failure",
    status,
    reason: `A scripted failure, from fails: [${fails.join(", ")}].`,
    partial: message,
  };
}
