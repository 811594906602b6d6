// Answers an agent from a scenario's rules and script. Each conversation has a place of its own in the script.

import { MAIN_LANE } from "../../core/lanes";
import type { RuleUse } from "../../core/model";
import type { Problem } from "../../core/problem";
import { TURN } from "../../core/purpose";
import type { Source } from "../../core/request";
import type { Scenario } from "../../core/scenario";
import type { ScriptEntry, ScriptRule } from "../../core/script";
import { fillAll } from "../../core/variables";
import { toolName } from "../../core/vocabulary";
import { replyFrom } from "../../models/scripted/entry";
import { findRule } from "../../models/scripted/rules";
import { entriesAt, exhaustionAt } from "../../models/scripted/script";
import { refusal, type AgentRequest, type Exchange, type Outcome } from "../exchange";
import { problem } from "../problems";
import type { Answerer } from "./answerer";
import { placeOfStranger } from "./stranger";

/** Where a conversation stands once an exchange has been answered. */
interface Place {
  /** How many of the script's replies it has had. */
  used: number;
  /** How many of its replies came from rules. */
  ruled: number;
  latestRule?: RuleUse;
}

const expectsOf = ({ isReact }: AgentRequest): "react" | "calls" => (isReact ? "react" : "calls");

export class ScriptAnswerer implements Answerer {
  readonly isStrict = true;
  private readonly rules: ScriptRule[];
  private readonly places = new WeakMap<Exchange, Place>();
  /** By conversation: which of the script's replies it has been given, and how many there are in its manner. */
  private readonly progress = new Map<number, { given: Set<number>; total: number }>();
  private readonly unoffered: Problem[] = [];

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
      return this.outcomeOf(exchange, found.entry, used + ruled, found.use);
    }

    const entry = entries[used];
    this.places.set(exchange, { used: used + 1, ruled });
    if (!entry) return refusal(exhaustionAt(this.scenario, { ...part, index: used }).message);

    // A reply that still has failures before it has not been given.
    const { given } = this.progressOf(exchange, entries.length);
    if (exchange.failures >= (entry.fails?.length ?? 0)) given.add(used);
    return this.outcomeOf(exchange, entry, used);
  }

  shortfalls(): Problem[] {
    const total = this.scenario.script?.length ?? 0;
    if (this.progress.size === 0 && total > 0) return [...this.unoffered, problem("agent_skipped_script", { total })];

    const unfinished = [...this.progress].flatMap(([number, { given, total }]) =>
      given.size < total ? problem("agent_left_script", { number, used: given.size, total }) : [],
    );
    return [...this.unoffered, ...unfinished];
  }

  clients(): number[] {
    return [...this.progress.keys()];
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

  private outcomeOf(exchange: Exchange, entry: ScriptEntry, index: number, rule?: RuleUse): Outcome {
    if (entry.error !== undefined) return { kind: "failure", status: 400, reason: entry.error };

    const { message, truncated, fails = [] } = replyFrom(entry, rule ? "rule" : "call", { lane: MAIN_LANE, index });
    const status = fails[exchange.failures];
    if (status)
      return {
        kind: "failure",
        status,
        reason: `A scripted failure, from fails: [${fails.join(", ")}].`,
        partial: message,
      };

    this.noteUnoffered(exchange, entry);
    return { kind: "answer", message, truncated, origin: "scripted", rule };
  }

  /** A call to a tool that the scenario itself does not list is a model's mistake, which the script makes on purpose. */
  private noteUnoffered({ number, request }: Exchange, { calls = [] }: ScriptEntry): void {
    const isListed = (name: string): boolean => this.scenario.tools?.map(toolName).includes(name) ?? true;
    const isOffered = (name: string): boolean => request.tools.some((tool) => tool.name === name);

    const name = calls.map(({ tool }) => tool).find((each) => isListed(each) && !isOffered(each));
    if (name) this.unoffered.push(problem("agent_lacks_tool", { number, name }));
  }

  private progressOf({ conversation }: Exchange, total: number): { given: Set<number> } {
    const progress = this.progress.get(conversation) ?? { given: new Set<number>(), total };
    this.progress.set(conversation, progress);

    return progress;
  }
}
